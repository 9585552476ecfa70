import type { ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { gameOf } from '../../games/names.ts';
import { familyOf, gameTitle } from '../../games/registry.ts';
import type { Scenario } from '../../games/scenarios.ts';
import { readBoard, readDoors } from '../../grid/map.ts';
import { type Scene, sceneOf } from '../../grid/scene.ts';
import { escapeControls } from '../../input/controls.ts';
import { count } from '../../input/words.ts';
import { asPlayed, standInNote } from '../../scenario/drawing/drawn.ts';
import type { Scenario as Checked } from '../../scenario/scenario.ts';
import { CAVEAT, type Summary, wordChoices, wordGuessed } from '../../simulate/summary.ts';
import { renderSvg } from '../svg.tsx';
import { Damage, Lengths, WinRates } from './Plots.tsx';
import { sectionsOf } from './rows.ts';

const STYLE = `
body { margin: 0 auto; max-width: 70rem; padding: 1.5rem 1rem 3rem; font: 16px/1.5 system-ui, sans-serif; color: #2a241d; background: #faf6ee }
h1 { margin: 0; font-family: Georgia, serif } h2 { margin: 0 0 .5rem; font-size: 1.15rem } h3 { margin: 1rem 0 .4rem; font-size: .95rem }
.caveat { border-left: 4px solid #b4531f; padding: .5rem .9rem; background: #f3e7d3 }
.cards { display: grid; gap: 1rem; grid-template-columns: repeat(auto-fit, minmax(min(100%, 26rem), 1fr)); align-items: start; margin-top: 1rem }
section { background: #fff; border: 1px solid #e2d8c5; border-radius: 10px; padding: 1rem; overflow-x: auto }
svg, img { display: block; width: 100%; max-width: 36rem } text { font-size: 12px; fill: #4d4436 }
.mark { fill: #b4531f } .rule { stroke: #ddd2bd } .interval { stroke: #e3b08c; stroke-width: 10; stroke-linecap: round }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: .15rem .5rem; text-align: right } td { white-space: nowrap } th:first-child { text-align: left; font-weight: 400 }
th[colspan]:first-child { font-weight: 700; padding-top: .8rem; border-bottom: 1px solid #e2d8c5 }`;

function wholeScene(scenario: Scenario): Scene {
  const board = readBoard(scenario.board, familyOf(gameOf(scenario)).shape);
  return sceneOf(board, readDoors(board, scenario.board.doors));
}

function Falls({ scene, summary: { falls }, most }: { scene: Scene; summary: Summary; most: number }): ReactElement {
  const labels = falls.map((place) => ({
    cell: place.cell,
    text: String(place.falls),
    heat: place.falls / most,
  }));
  const picture = renderSvg(scene, [{ kind: 'labels', labels }]);
  return (
    <img
      src={`data:image/svg+xml,${encodeURIComponent(picture)}`}
      alt="The map, with the number of falls on each cell"
    />
  );
}

function Figures({ results }: { results: readonly Summary[] }): ReactElement {
  const columns = results.map(wordChoices);
  return (
    <table>
      <thead>
        <tr>
          <td />
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      {sectionsOf(results).map(({ title, rows }) => (
        <tbody key={title}>
          <tr>
            <th colSpan={columns.length + 1} scope="rowgroup">
              {title}
            </th>
          </tr>
          {rows.map(([heading, ...values]) => (
            <tr key={heading}>
              <th scope="row">{heading}</th>
              {columns.map((column, at) => (
                <td key={column}>{values[at]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}

/** The simulator's report: one page that needs no other file and runs no script. */
export function renderReport(scenario: Scenario, seed: number, results: readonly Summary[]): string {
  const scene = wholeScene(asPlayed(scenario as Checked, {}));
  const standIns = standInNote(scenario as Checked);
  const guessed = wordGuessed(results);
  // All setups are drawn to the same scales, so that their plots compare.
  const mostFalls = Math.max(...results.map(({ falls }) => falls[0]?.falls ?? 0));
  const tallest = Math.max(...results.flatMap(({ rounds }) => rounds.games.map(({ games }) => games)));
  const longest = Math.max(...results.map(({ rounds }) => rounds.longest));
  const most = Math.max(...results.map(({ damage }) => damage[0]?.perGame ?? 0));
  const page = (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${scenario.name}: simulated games`}</title>
        <style>{STYLE}</style>
      </head>
      <body>
        <main>
          <h1>{scenario.name}</h1>
          <p>{`${gameTitle(gameOf(scenario))}. ${count(results[0]!.games, 'game')}${results.length > 1 ? ' of each setup' : ''}, with seeds from ${seed}.`}</p>
          <p className="caveat">{CAVEAT}</p>
          {guessed && <p className="caveat">{guessed}</p>}
          <div className="cards">
            <section>
              <h2>Win rate, with its 95% interval</h2>
              <WinRates results={results} />
            </section>
          </div>
          <div className="cards">
            {results.map((summary) => (
              <section key={wordChoices(summary)}>
                <h2>{`Setup: ${wordChoices(summary)}`}</h2>
                <h3>Length of games, in rounds</h3>
                <Lengths summary={summary} longest={longest} tallest={tallest} />
                <h3>Damage to the heroes, in a game</h3>
                <Damage summary={summary} most={most} />
                <h3>Where heroes fall, in all games</h3>
                {standIns ? <p>{standIns}</p> : <Falls scene={scene} summary={summary} most={mostFalls} />}
              </section>
            ))}
          </div>
          <div className="cards">
            <section>
              <h2>The figures</h2>
              <Figures results={results} />
            </section>
          </div>
        </main>
      </body>
    </html>
  );
  // The page may be printed to a terminal.
  return `<!doctype html>\n${renderToStaticMarkup(page).replace(/[^\n]+/g, escapeControls)}\n`;
}
