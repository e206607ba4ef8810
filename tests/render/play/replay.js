// Replays recorded games with the script of the open page.
// biome-ignore-all lint/correctness/noUndeclaredVariables: `modules` is the page's own

(() => {
  const { Game } = modules["play/rules/game.js"];
  const { book } = modules["play/screen/book.js"];
  const { ask } = modules["play/screen/choices.js"];
  const { tell } = modules["play/screen/story.js"];

  /** The same fields as `state_of` in playtest/record.py. */
  function stateOf(sheet) {
    const { visit } = sheet;
    return {
      at: sheet.at,
      hp: sheet.hp,
      hard_cap: sheet.seeker.hp,
      discord: sheet.discord,
      threat: sheet.threat,
      candles: sheet.candles,
      charms: [...sheet.charms],
      carried: sheet.carried.map(({ id }) => id),
      sought: sheet.sought.map(({ id }) => id),
      delivered: sheet.delivered,
      mapped: Object.fromEntries(sheet.mapped),
      entered: [...sheet.entered],
      bearings: [...sheet.bearings],
      event: sheet.event?.die ?? null,
      waiting: sheet.waiting.map(({ die }) => die),
      enemy_hp: sheet.enemyHp,
      effect: { ...sheet.effect },
      sure_scouts: sheet.sureScouts,
      hints: sheet.hints.map(({ relic, axis, line }) => [relic.id, axis, line]),
      errands: sheet.errands.map(({ who }) => who),
      done: sheet.done.map(({ who }) => who),
      tried: [...sheet.tried],
      visit: visit && {
        at: visit.at,
        turns: visit.turns,
        entered: [...visit.entered],
        opened: visit.opened.map(({ ends }) => ends),
      },
    };
  }

  /** Passes the page's pauses, which are not steps of the game. */
  function readOn(game, said) {
    while (game.question?.kind === "pause") {
      said.add(ask(game, false).prompt);
      game.answer("pause", true);
    }
  }

  function replay({ seeker, answers }, said) {
    const game = new Game(
      book,
      book.seekers.find(({ id }) => id === seeker),
    );
    const steps = [];
    const promises = [];
    let odds;
    for (const answer of answers) {
      const { kind, purpose, forced } = game.question ?? {};
      steps.push({ state: stateOf(game.sheet), question: kind, answer });
      if (!game.allows(kind, answer)) break;
      const { prompt, choices } = ask(game, kind === "die" && !forced);
      for (const text of [prompt, ...choices.flatMap((it) => [it.label, it.detail ?? ""])])
        said.add(text);
      const chosen = choices.find((it) => JSON.stringify(it.answer) === JSON.stringify(answer));
      if (forced) odds = choices[0].odds;
      const before = game.log.length;
      game.answer(kind, answer);
      readOn(game, said);
      if (purpose === "test") promises.push([odds ?? null, answer, game.log[before].passed]);
      odds = forced ? undefined : chosen.odds;
    }
    for (const paragraph of tell(game.log)) said.add(paragraph.textContent);
    const over = game.question === null;
    return { steps, end: stateOf(game.sheet), loss: game.loss, over, promises };
  }

  // One string each way, which Playwright carries far faster than objects.
  window.replayAll = (json) => {
    const said = new Set();
    const games = JSON.parse(json).map((game) => replay(game, said));
    return JSON.stringify({ games, said: [...said] });
  };
})();
