import { request } from 'node:http';
import { expect } from 'vitest';
import { test } from './run.ts';

/** Unlike `fetch`, this sends the path just as it is written. */
const statusOf = (port, path, options = {}) =>
  new Promise((resolve, reject) => {
    const sent = request({ host: '127.0.0.1', port, path, ...options }, (reply) => resolve(reply.resume().statusCode));
    sent.on('error', reject).end();
  });

test('serve gives out the app and nothing else, on this computer only', async ({ cli }) => {
  cli.write('notes.txt', 'mine');
  const [, port] = await cli.start(['serve', '--port', '0']).until(/localhost:(\d+)\/\nOnly this computer/);
  for (const path of [
    '/notes.txt',
    '/../cli/denizen.js',
    '/%2e%2e/cli/denizen.js',
    '/..%2f..%2fpackage.json',
    '/%00',
    '/%',
  ]) {
    expect([path, await statusOf(port, path)]).toEqual([path, 404]);
  }
  expect(await statusOf(port, '/', { method: 'PUT' })).toBe(405);
  expect(await statusOf(port, '/', { headers: { range: 'bytes=9-2' } })).toBe(200);

  const second = cli.run(['serve', '--port', port]);
  expect(second.stderr).toContain(`Port ${port} is in use`);
  expect(second.status).toBe(2);
});
