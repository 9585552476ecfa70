import type { Overlay, Scene } from '../grid/scene.ts';
import { renderSvg } from '../view/svg.tsx';
import { refuseFile } from './files.ts';
import { tell } from './output.ts';
import { holdsSomething, writeWhole } from './write.ts';

/** For `--svg`. It replaces an earlier picture, but no other file, as `--svg room.yaml` is an easy slip. */
export async function writePicture(file: string, scene: Scene, overlays: readonly Overlay[]): Promise<void> {
  const picture = renderSvg(scene, overlays);
  if (file === '-') return void process.stdout.write(picture);
  if (!/\.svg$/i.test(file) && holdsSomething(file)) {
    refuseFile(file, 'This file is not a picture, and has been left as it is. Give --svg a name that ends in .svg.');
  }
  await writeWhole(file, picture);
  tell([`Wrote ${file}.`]);
}
