import { EventEmitter } from 'node:events';
import { mkdirSync, statSync, truncateSync } from 'node:fs';
import { Duplex } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { afterEach, expect, vi } from 'vitest';
import WebSocket, { Sender } from 'ws';
import { Referees } from '../../src/cli/host/referees.ts';
import { takeSockets } from '../../src/cli/host/sockets.ts';
import { writeSave } from '../../src/index.ts';
import { openTable, VERSION } from '../../src/library/together.ts';
import { example } from '../together/network.ts';
import { test } from './run.ts';

afterEach(() => vi.useRealTimers());

const CRYPT = writeSave(example('the-bell-crypt'));

/** Serves a folder that has tables of these sizes already. Their files are sparse, and take no room. */
async function servingWith(cli, folder: string, sizes: number[]) {
  mkdirSync(cli.path(folder));
  for (const [at, size] of sizes.entries()) {
    const name = `${folder}/${String(at).padStart(32, '0')}.jsonl`;
    cli.write(name, '');
    truncateSync(cli.path(name), size);
  }
  const [address] = await cli.start(['serve', '--port', '0', '--data', folder]).until(/http:\/\/localhost:\d+\//);
  return () => openTable(address, CRYPT, WebSocket);
}

/** A connection with no network under it. */
function connectionTo(server: EventEmitter) {
  const key = Buffer.alloc(16).toString('base64');
  const headers = { upgrade: 'websocket', 'sec-websocket-key': key, 'sec-websocket-version': '13' };
  const said = [];
  const stream = new Duplex({ read() {}, write: (chunk, _, done) => done(void said.push(chunk)) });
  server.emit('upgrade', { method: 'GET', url: '/tables', headers }, stream, Buffer.alloc(0));
  return Object.assign(stream, { heard: (words: string) => said.join().includes(words) });
}

test('a host keeps 500 tables unless it is told otherwise', async ({ cli }) => {
  const open = await servingWith(cli, 'data', Array(499).fill(1));
  await open();
  await expect(open()).rejects.toThrow('has 500 tables');
});

test('a host fills 1,000 MB to the byte unless it is told otherwise', async ({ cli }) => {
  const { size } = statSync(cli.path(`empty/${await (await servingWith(cli, 'empty', []))()}.jsonl`));
  await (await servingWith(cli, 'fits', [1e9 - size]))();
  await expect((await servingWith(cli, 'full', [1e9 - size + 1]))()).rejects.toThrow('filled its 1000 MB');
});

test('a host takes 5,000 connections, and tells the next that it is busy', () => {
  const server = new EventEmitter();
  takeSockets(server, { origins: [] });
  const streams = Array.from({ length: 5001 }, () => connectionTo(server));
  expect(streams.findIndex((stream) => stream.heard('too many devices'))).toBe(5000);
  for (const stream of streams) stream.destroy();
  server.emit('close');
});

test('a connection may send 6,000 messages at once, and then 100 a second', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  const server = new EventEmitter();
  // No table is ever found, so the messages are counted and wait.
  takeSockets(server, { origins: [], tables: { find: () => new Promise(() => {}) } });
  const framed = (text: string) => Sender.frame(Buffer.from(text), { fin: true, mask: true, opcode: 1 });
  async function isCutOff(...bursts: number[]) {
    const stream = connectionTo(server);
    const hello = JSON.stringify({ type: 'hello', version: VERSION, table: '0'.repeat(32), seat: 'a' });
    for (const [second, count] of bursts.entries()) {
      const texts = Array.from({ length: count }, (_, at) => (second + at === 0 ? hello : ''));
      stream.push(Buffer.concat(texts.flatMap(framed)));
      await new Promise(setImmediate);
      vi.advanceTimersByTime(1000);
    }
    stream.destroy();
    return stream.heard('too much, too fast');
  }
  // The greeting's bytes cost a little of one more.
  expect([await isCutOff(5999), await isCutOff(6000)]).toEqual([false, true]);
  expect([await isCutOff(5999, 100, 100), await isCutOff(5999, 100, 101)]).toEqual([false, true]);
  server.emit('close');
});

test('a step may take up to 15 s, and is then refused', async ({ cli }) => {
  cli.write(
    'worker.mjs',
    `import { BroadcastChannel, parentPort } from 'node:worker_threads';
    const channel = new BroadcastChannel('step');
    channel.onmessage = () => parentPort.postMessage({ part: { tail: 'tail' } });
    parentPort.on('message', ({ forget }) => forget || channel.postMessage('begun'));
    parentPort.postMessage('ready');`,
  );
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { referee } = new Referees(pathToFileURL(cli.path('worker.mjs'))).forTable();
  const channel = new BroadcastChannel('step');
  async function taking(ms: number) {
    const verdict = referee({ body: '', tail: 'tail' }, { base: 0 });
    await new Promise((resolve) => channel.addEventListener('message', resolve, { once: true }));
    vi.advanceTimersByTime(ms);
    if (vi.getTimerCount() > 0) channel.postMessage('finish');
    return verdict;
  }
  expect(await taking(14_999)).toEqual({ part: { tail: 'tail' } });
  expect(await taking(15_000)).toEqual({ refusal: expect.stringContaining('in time') });
  channel.close();
});
