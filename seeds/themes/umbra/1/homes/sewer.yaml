frames:
  sewer:
    homes:
    - titles: [What the City Swallowed, The Foundling Drain, Mother Below]
      trouble: judgement
      centrepiece: Pillared Cistern
      shape: two-factions
      opening: For generations the city has put its unwanted babies down these drains, and something in the dark has raised them. Now they are taking children from above, one for each that is thrown away. The watch has come to flood the tunnels, with the stolen children still inside.
      hook: Five children have gone from their beds, down the privies and gratings. In each cot was left a baby’s rag, years old. The watch will open the river gates at dusk, and drown whatever did it. One mother asks you to get there first.
      rule: Every word spoken in the city comes down its drains. Whoever listens at a pipe for a round hears one true secret about anyone that they name.
      rulings:
      - Speaking a person’s secret to their face stops them for a round, or buys one favour.
      - The foundlings listen too, and know one of each of the party’s.
      tick: whenever a secret is used
      solution:
      - The party hears Captain Brack, at <at near>, and the foundlings, at <at hub>, and listens at the pipes about both.
      - They win or force their way to the Mother, at <at deep>, and learn her price.
      - They bring the children out, or stop the flood, as the gates open.
      showdown:
        begins: The party has the children, or is close. Brack gives the order early, and the foundlings rush his men.
        each-round: The water rises a foot, and sweeps one person away [harm 2 endure]. Each side attacks whoever has helped the other.
        won: Get the children to <at door> within five rounds. Or make Brack shut the gates, by force or by his secret.
        lost: All are washed to <at far>, where there is a foot of air. The Mother holds up whichever children she can reach.
      pieces:
        watch:
          who: Captain Brack’s watch
          at: near
          look: Six men with scarves over their faces, beside a great wheel.
          text: They wait <spot>.
          wants: it finished
          manner: Think that the five are dead. Brack pays [worth 2] for a map. His secret is that he put a daughter down here himself.
          threat: {rank: 2, number: 6, armour: 2}
        found:
          who: the foundlings
          at: hub
          look: Nine white, huge-eyed youths, in clothes made of rags.
          text: They cling to the walls <spot>.
          wants: to be owned to
          manner: Put out lights, and then attack. They guide anyone who tells them their parents’ names. The eldest has Brack’s chin.
          threat: {rank: 2, number: 9}
          special: They fight as well in the dark.
        mother:
          who: the Mother
          at: deep
          look: Something vast and soft, made of all that the city has lost.
          text: She lies <spot>, with five children asleep on her.
          wants: no more to be thrown down
          manner: Trades one child for each parent who comes down and confesses, or for a foundling taken up and housed.
          threat: {rank: 4}
          special: She smothers [harm 2 endure].
      uses:
      - A copper ear trumpet lies <nook>. With it, pipes can be heard from anywhere.
      - A pocket of gas hangs <spot>, over a drift of lost coins [worth 3]. Any flame fires it [harm 3 dodge].
      - A blind white sow [threat 4] wallows <spot>. She suckled the foundlings, and goes for anyone in uniform.
      levers:
      - at: side
        text: A midwife’s book lies <nook>, in oilcloth. It names every foundling’s parents, and the Mother would give all five for it.
        snag: It is on a ledge past a roaring outfall [harm 2 dodge]. Brack’s sergeant has orders to burn it.
        rumour: A midwife threw her records down at <where>.
      - at: far
        text: The counterweight of the river gates hangs <spot>. Dropped, it would jam them shut.
        snag: Two watchmen [threat 2] guard it. The low streets will then flood at the next rain.
        rumour: The gates are worked by a chain, from <where>.
      secrets:
      - at: side
        text: A child’s nightshirt lies <nook>, stiff with old blood. The five were all being beaten at home. The foundlings heard it, through the pipes.
        out: Woken, the eldest of the five begs not to be sent back, and shows why. The mother who hired the party is the one who does it.
        end: If they go home, the party is paid. If they stay, they never see the sun. A third home would take finding.
        rumour: The stolen children were chosen. Listen at <where>.
      steps:
      - text: The watch moves in with fire pots, and attacks anything that moves.
        move: {watch: hub, found: far}
      - text: The foundlings come round behind, and drag the last in line under the water [harm 2 endure].
        move: {found: near}
      - text: The watch runs for the ladders. The Mother heaves herself after them.
        move: {watch: door, mother: hub}
      - text: The river comes through. The city sleeps well.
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
        text: An old scavenger lives <spot>, behind a row of traps [harm 2 dodge]. He knows a dry vault that the flood will miss, with room for everyone.
      - goal: the foundling hospital’s seal
        lead: A nun’s veil is caught here.
        text: A nun lies <spot>, with a broken leg, among rats [threat 1]. Rescued, she will take in all nine, which meets the Mother’s price.
      ends:
      - If the five come up, their parents pay [worth 3]. People lower their voices near drains.
      - If the tunnels are flooded, something else starts to raise what is thrown down.
