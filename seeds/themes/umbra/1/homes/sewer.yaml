frames:
  sewer:
    homes:
    - titles: [What the City Swallowed, The Foundling Drain, Mother Below]
      trouble: judgement
      centrepiece: Pillared Cistern
      shape: two-factions
      opening: For generations the city has put its unwanted babies down these drains, and something in the dark has raised them. Now they are taking children from above, one for each that is thrown away. The watch has come to flood the tunnels, with the stolen children still inside.
      hook: Five children have gone from their beds, down the privies and gratings. In each cot was left a baby’s rag, years old. The watch will open the river gates at dusk, and drown whatever did it. One mother asks you to get there first.
      rule: Whoever speaks a name into a drainpipe hears that person’s secret. Anyone who is told their secret to their face stands helpless for a round.
      rulings:
      - Every location has a pipe. A secret works only once.
      - Brack put a daughter down here. Each watchman has carried a baby here for pay.
      - A foundling’s secret is its mother’s name. The Mother has none.
      tick: when a foundling is killed
      solution:
      - The party hears Brack, at <at door>, and the foundlings, at <at hub>.
      - They read the midwife’s book, and drop the counterweight.
      - They make terms between Brack and the Mother, then turn back the foundlings.
      showdown:
        begins: When the party asks the Mother for the five, Brack hears their voices in the pipes, and answers. His hand is on the wheel.
        each-round: At each offer refused, he lets in a surge that batters the party [harm 2 endure]. The Mother smothers anyone who threatens her.
        won: Get both to swear. Brack demands the five, and would leave the gates shut. The Mother would give them up, but demands that a parent own one foundling aloud.
        lost: The surge drowns two of the five. The party is washed to <at far>, where there is a foot of air.
        after: The foundlings whom nobody owned climb to <at door> with knives, to find their parents. They turn back if their leader [threat 3] is beaten, or is offered a home.
      pieces:
        watch:
          who: Captain Brack
          at: door
          look: A grey officer beside a great wheel, and five men in scarves.
          text: He waits <spot>, with his watchmen [threat 2].
          wants: it finished
          manner: Thinks that the five are dead, and pays [worth 2] for a map. He has anyone beaten who tells his secret.
          threat: {rank: 3, armour: 2}
        found:
          who: the foundlings
          at: hub
          look: Nine white, huge-eyed youths, in clothes made of rags.
          text: They cling to the walls <spot>.
          wants: to be owned to
          manner: Put out lights, then attack. They guide anyone who promises to find their parents. The eldest has Brack’s face.
          threat: {rank: 2, number: 9}
          special: They fight as well in the dark.
        mother:
          who: the Mother
          at: deep
          look: Something vast and soft, made of all that the city has lost.
          text: She fills half the place, with five children asleep on her.
          wants: no more to be thrown down
          manner: Says that no parent has ever come down. If the five are snatched, she attacks, and follows.
          threat: {rank: 4}
          special: She smothers [harm 2 endure].
      uses:
      - A loose copper pipe lies <nook>. It still answers, wherever it is carried.
      - Gas hangs over a drift of lost coins [worth 3] <spot>. Any flame fires it [harm 3 dodge].
      - A blind white sow [threat 4] wallows <spot>. She suckled the foundlings, and goes for anyone in uniform.
      levers:
      - at: side
        text: A midwife’s book lies <nook>. The eldest foundling is Brack’s daughter. Told the birthmark written here, he will own her.
        snag: It is past a roaring outfall [harm 2 dodge]. A sergeant [threat 2] has come to burn it.
        rumour: A midwife threw her records down at <where>.
      - at: far
        text: The river gates’ counterweight hangs here. Dropped, it halves every surge [harm 1 endure].
        snag: Two watchmen [threat 2] guard it. The low streets will flood at the next rain.
        rumour: The gates are worked by a chain, from <where>.
      secrets:
      - at: side
        text: A child’s nightshirt lies <nook>, stiff with old blood. The five were all being beaten at home. The foundlings heard it, through the pipes.
        out: One of the five begs not to go home, and shows her back. The mother who hired the party did that. Send them up, or break faith and leave them.
        when: after
        end: If the five go home, the beatings go on. If they stay, they never see the sun, and nobody pays.
        rumour: The stolen children were chosen. Listen at <where>.
      steps:
      - text: The watch moves in with fire pots, and attacks anything that moves.
        move: {watch: hub, found: far}
      - text: The foundlings come round behind, and drag the last in line under the water [harm 2 endure].
        move: {found: near}
      - text: The watch runs for the ladders. The Mother heaves herself after them.
        move: {watch: door, mother: hub}
      - text: The river comes through, and drowns everything below.
        move: {mother: gone, found: gone}
      gate:
        text: An iron grille closes this way, with a watchman [threat 2] behind it.
        ways: Tell him his secret, dive under, or have a foundling slip the bolt.
      wandering:
      - Rats [threat 2] come in a wave, running from something.
      - A dyer empties a vat overhead [harm 2 endure].
      - A bundle drops from a grating, and starts to cry.
      errands:
      - goal: the tosher
        lead: A lantern hangs on a hook at the way in.
        text: An old scavenger lives here, behind a row of traps [harm 2 dodge]. He knows a dry vault that the flood will miss, with room for everyone.
      - goal: the foundling hospital’s seal
        lead: A nun’s veil is caught here.
        text: A nun lies <spot>, with a broken leg, among rats [threat 1]. Rescued, she will take in all nine, which meets the Mother’s price.
      ends:
      - If the five come up, their parents pay [worth 3].
      - If the tunnels are flooded, something else starts to raise what is thrown down.
