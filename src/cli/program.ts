import { Command } from 'commander';
import { version } from '../../package.json';
import { wholeNumber, withExamples } from './options.ts';
import { styled, tell } from './output.ts';

export const program = new Command('denizen')
  .version(version)
  .exitOverride()
  .configureOutput({
    outputError: (text) => tell([[styled('denizen: ', 'red', 'bold'), text.replace(/^error: /, '').trim()]]),
  });

withExamples(program.command('serve'), 'denizen serve')
  .option('--port <number>', 'the port; 0 takes any free one', wholeNumber(0, 65535), 4173)
  .option('--host [address]', "open it to the table's network, and print a QR code")
  .action(async (options) => (await import('./commands/serve.ts')).serve(options));
