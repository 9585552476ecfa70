import { download, fileStem } from '../shell/files.ts';
import { type Listed, loadSave } from './games.ts';

export function saveFileName(name: string, round: number): string {
  return `${fileStem(name)}-round-${round}.save.json`;
}

export async function exportGame({ id, name, round }: Listed): Promise<void> {
  const save = await loadSave(id);
  if (save) download(saveFileName(name, round), save.text);
}
