import { tapCell } from './board.ts';
import { BOTH_SIZES, button, expect, expectAccessible, field, heading, test } from './helpers.ts';
import { create, showTab, withTool } from './making.ts';
import { begin, figure, linkTo, takeDefault, tapFigure, tapUntil, thisTurn } from './play.ts';
import { saved } from './storage.ts';

function choose(page, menu: string, label: string) {
  return page.getByRole('combobox', { name: menu }).last().selectOption({ label });
}

async function rename(page, name: string) {
  await field(page, 'Name').fill(name);
  await page.keyboard.press('Enter');
}

test('a scenario with an ally, an objective and a trigger is built and played', BOTH_SIZES, async ({ page }) => {
  await create(page, 'Frosthaven', 'Scenario');
  await withTool(page, 'Rock', 'E1', 'E2', 'E4', 'E5', 'E6');
  await withTool(page, 'Lock', 'E3');
  await withTool(page, 'Hero', 'A1');
  await withTool(page, 'Ally', 'A6');
  await withTool(page, 'Objective', 'G2');
  await rename(page, 'Altar');
  await button(page, /^Where: G2/).tap();
  await button(page, 'Several').tap();
  await button(page, 'Tap on the board').tap();
  await tapCell(page, 'G3');
  await page.getByRole('region', { name: 'Board editor' }).getByRole('button', { name: 'Done' }).tap();
  await expectAccessible(page);
  await withTool(page, 'Plate', 'B2');

  await button(page, 'A rule about it').tap();
  await choose(page, 'Add what happens', 'Say something');
  await field(page, 'Say something').fill('The gate grinds open.');
  await expect(button(page, /Nothing opens the locked door at E3/)).toBeVisible();
  await choose(page, 'Add what happens', 'Open a door');
  await button(page, /which door\?$/).tap();
  await expectAccessible(page);
  await button(page, 'Tap on the board').tap();
  await tapCell(page, 'E3');
  await choose(page, 'Add a goal', 'Destroy objectives');
  await button(page, /^Destroy objectives: /).tap();
  await button(page, 'Altar G2').tap();
  await expect(button(page, /Nothing opens/)).toBeHidden();
  await expectAccessible(page);

  await showTab(page, 'Board');
  await withTool(page, 'Select', 'B2');
  await rename(page, 'lever');
  await tapCell(page, 'G3');
  await rename(page, 'Idol');
  await button(page, 'Remove from the board').tap();
  await expect(page.getByText('The goal still names what you removed.')).toBeVisible();
  await button(page, 'Undo').tap();
  await page.reload();
  await button(page, 'Rules').tap();
  await expect(page.getByRole('region', { name: 'Rule 1' })).toContainText(
    /a hero is on lever: say “The gate grinds open.”; open the door at E3/,
  );
  await expect(button(page, 'Destroy objectives: Idol')).toBeVisible();

  await button(page, 'Play').tap();
  await button(page, 'Begin').tap();
  await expect(page.getByRole('application').locator('title', { hasText: /Toll Thug.*, ally/ })).toHaveCount(1);
  await tapUntil(page, 'turn');
  await tapFigure(page, 'hero-1');
  await tapCell(page, 'B2');
  await takeDefault(page);
  await expect(thisTurn(page)).toContainText('The gate grinds open.');
  await expect(figure(page, 'idol')).toBeVisible();
  await expectAccessible(page);
  await saved(page);
  await page.reload();
  await button(page, 'Skip this rule').tap();
  await expect(thisTurn(page)).toContainText('Rule 1 is skipped');
  await expect(figure(page, 'idol')).toBeHidden();

  await button(page, 'Goal and rules').tap();
  await expectAccessible(page);
  await button(page, 'Fire now').tap();
  await tapCell(page, 'G3');
  await expect(heading(page, 'Idol')).toBeVisible();
  await button(page, 'Put down').tap();
  await button(page, 'Game menu').tap();
  await button(page, 'We lost').tap();
  await expect(thisTurn(page)).toContainText('The heroes loseThe table says so.');
  await expectAccessible(page);
  await button(page, 'Keep playing').tap();
  await expect(heading(page, 'The heroes lose')).toBeHidden();
});

test(
  'a rule picks some of a group and changes their stats, and a double tap adds or removes only one',
  BOTH_SIZES,
  async ({ page }) => {
    await create(page, 'Gloomhaven', 'Scenario');
    await withTool(page, 'Hero', 'A1');
    await withTool(page, 'Monster', 'F3', 'F5');
    await button(page, 'Rules').tap();
    await button(page, 'Add a rule').dblclick();
    await choose(page, 'How often', 'While');
    await choose(page, 'Add what happens', 'Change stats');
    await button(page, 'Who: who?').dblclick();
    await button(page, 'Add except').tap();
    await button(page, 'Except: who?').tap();
    await page.getByRole('dialog').last().getByRole('button', { name: 'Toll Thug F5' }).tap();
    await button(page, 'The monsters').tap();
    await choose(page, 'Add a stat', 'Shield');
    await choose(page, 'Add a stat', 'Flying');
    await expect(page.getByRole('region', { name: 'Rule 1' })).toContainText(
      'Throughout: change the monsters but not Toll Thug B: flying and Shield +1.',
    );
    await expectAccessible(page);
    await button(page, 'Remove shield').dblclick();
    await expect(button(page, 'Remove flying')).toBeVisible();
    await expect(button(page, 'Play')).toBeVisible();
  },
);

const YARD = {
  game: 'dungeon-saga',
  board: { map: ['.....', '.....'] },
  heroes: [{ id: 'knight', at: 'A1', move: 5, combat: 4, armour: 2, health: 6 }],
  monsters: [{ type: 'Skeleton Warrior', at: 'E2', id: 'sentry' }],
  triggers: [{ name: 'Darts', when: { time: 'tapped' }, repeat: true, do: [{ damage: { who: 'knight', amount: 3 } }] }],
};

test('a rule is tapped, its hit is lowered, and figures are added and put back', BOTH_SIZES, async ({ page }) => {
  await begin(page, linkTo(YARD));
  await button(page, 'Darts').dblclick();
  await expect(figure(page, 'knight')).toContainText('3/6');
  await button(page, 'Lower by 1').tap();
  await button(page, 'Lower by 1').tap();
  await expect(figure(page, 'knight')).toContainText('5/6');

  const add = async (cell: string, ...taps: string[]) => {
    await button(page, 'Game menu').tap();
    await button(page, 'Add a figure').tap();
    await expect(button(page, 'As set up')).toBeVisible();
    await expectAccessible(page);
    for (const name of taps) await page.getByRole('dialog').getByRole('button', { name, exact: true }).tap();
    await tapCell(page, cell);
  };
  await add('B2', 'Summoned', 'Ally', 'Zombie');
  await expect(thisTurn(page)).toContainText(/Zombie.* is summoned at B2/);
  await expect(page.locator('[data-at="B2"]')).toContainText('ally');
  await tapFigure(page, 'sentry');
  await button(page, 'More commands').tap();
  await button(page, 'Remove').tap();
  await add('D1', 'Put back', 'Sentry');
  await expect(figure(page, 'sentry')).toHaveAttribute('data-at', 'D1');
});

test('Enter in a search picks what is meant, or the new name that was typed', async ({ page }) => {
  const enter = async (text: string) => {
    await page.getByRole('dialog').getByRole('searchbox').fill(text);
    await page.keyboard.press('Enter');
  };
  await create(page, 'Frosthaven', 'Scenario');
  await withTool(page, 'Hero', 'A1');
  await withTool(page, 'Monster', 'D3');
  await button(page, 'Add team').tap();
  await button(page, /^Team: /).tap();
  for (const unclear of [' ', 'the']) await enter(unclear);
  await enter('Beasts');
  await expect(page.getByRole('dialog')).toBeHidden();
  await button(page, 'Team: Beasts').tap();
  await enter('her');
  await expect(button(page, 'Team: the heroes, as an ally')).toBeVisible();

  await begin(page, linkTo(YARD));
  await button(page, 'Game menu').tap();
  await button(page, 'Add a figure').tap();
  await enter('zombie');
  await tapCell(page, 'B2');
  await expect(page.locator('[data-at="B2"]')).toContainText('Zombie');
});
