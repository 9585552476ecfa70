import { request } from 'node:http';
import { expect } from 'vitest';
import { inRepository, test } from './run.ts';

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
    '/../../package.json',
    '//../cli/denizen.js',
    '/assets/../../cli/denizen.js',
    '/%252e%252e/cli/denizen.js',
    '/..%5ccli%5cdenizen.js',
    '/..\\cli\\denizen.js',
    '/%c0%ae%c0%ae/cli/denizen.js',
    '/assets/',
    encodeURI(inRepository('package.json')),
    `/${'a'.repeat(5000)}`,
    '/index.html/x',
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
