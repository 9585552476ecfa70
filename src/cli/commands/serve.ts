import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { renderUnicodeCompact } from 'uqr';
import { refuse } from '../../input/error.ts';
import { quote } from '../../input/words.ts';
import { type Line, print, styled } from '../output.ts';

interface ServeOptions {
  readonly port: number;
  readonly host?: string | true;
}

const LOOPBACK = '127.0.0.1';
const EVERYWHERE = '0.0.0.0';

/** The built app lies beside the folder of the built command. */
const APP = join(fileURLToPath(import.meta.url), '../../app');

export async function serve({ port, host }: ServeOptions): Promise<void> {
  if (!existsSync(join(APP, 'index.html'))) refuse([], 'The app has not been built. Run "npm run build".');
  // With `dev`, files are looked up as they are asked for, so the app may be updated while it is served.
  const files = sirv(APP, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // The app asks for no ranges, and sirv throws on one that runs backwards.
    delete request.headers.range;
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (request.method === 'GET' || request.method === 'HEAD') files(request, response);
    else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  });
  // Node reads an empty host as every address, which nobody has asked for.
  const address = host === true ? EVERYWHERE : host || LOOPBACK;
  await once(server.listen(port, address), 'listening').catch((error) => refuse([], wordFailure(error, port, address)));
  print(welcome(server.address() as AddressInfo));
}

function wordFailure({ code }: NodeJS.ErrnoException, port: number, address: string): string {
  const another = `choose another, such as --port ${port === 4174 ? 4175 : 4174}.`;
  if (code === 'EADDRINUSE') return `Port ${port} is in use. Stop the program that has it, or ${another}`;
  if (code === 'EACCES') return `Port ${port} is kept for the system, so ${another}`;
  return `${quote(address)} is not an address of this computer (${code}). Give --host alone to use them all.`;
}

function welcome({ address, port }: AddressInfo): Line[] {
  const link = (host: string): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  const here = ['Denizen is at ', styled(link(address === '::1' ? address : 'localhost'), 'cyan', 'bold')];
  const stop = styled('Ctrl-C stops it.', 'dim');
  if (address === LOOPBACK || address === '::1') {
    return [here, 'Only this computer can open it. For phones at the table, add --host.', stop];
  }
  const everywhere = address === EVERYWHERE || address === '::';
  const links = (everywhere ? networkAddresses() : [address]).map(link);
  if (links[0] === undefined) return [here, 'This computer is on no network, so no phone can reach it yet.', stop];
  return [
    ...(everywhere ? [here] : []),
    ...links.map((shared) => ["On the table's network: ", styled(shared, 'cyan', 'bold')]),
    '',
    ...renderUnicodeCompact(links[0], { border: 2 })
      .split('\n')
      .map((row) => styled(row, 'whiteBright', 'bgBlack')),
    '',
    'Games are saved on each device. Installing the app and using it offline need HTTPS or localhost.',
    stop,
  ];
}

/** Home networks come first, as virtual ones seldom use 192.168. */
function networkAddresses(): string[] {
  const isHome = (address: string): number => Number(address.startsWith('192.168.'));
  return Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .sort((one, other) => isHome(other) - isHome(one));
}
