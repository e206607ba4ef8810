frames:
  sewer:
    homes:
    - titles: [What the City Swallowed, The Foundling Drain, Mother Below]
      trouble: judgement
      centrepiece: Pillared Cistern
      shape: two-factions
      opening: For generations the city has put its unwanted babies down these drains, and something in the dark has raised them. Now they are taking children from above, one for each that is thrown away. The watch has come to flood the tunnels, with the stolen children still inside.
      hook: Five children have been taken from their beds, down into the drains. In each cot was left a baby’s rag, years old. The watch will open the river gates at dusk, and drown whatever did it. One mother asks you to get there first.
      rule: Whoever whispers into a drain, asking about a person, hears that person’s secret. Anyone who is told their secret to their face stands helpless for a round.
      rulings:
      - Every location has a drain. A secret works only once.
      - Brack put a daughter down here. Each watchman has carried a baby here for pay.
      - Each foundling still listens for its own mother’s step. The Mother has no secret.
      tick: when a foundling is killed
      solution:
      - The party hears Brack, at <at door>, and the foundlings, at <at hub>.
      - They read the midwife’s book, and drop the counterweight.
      - They make terms between Brack and the Mother, then turn back the foundlings.
      showdown:
        begins: When the party asks the Mother for the five, Brack hears through the drains. He goes to the flood wheel, at <at door>, and answers.
        each-round: At each offer refused, he lets in a surge that batters the party [harm 2 endure]. The Mother smothers anyone who threatens her.
        won: Get both to swear. Brack will leave the gates shut if he has the five. The Mother will give them up if a parent claims one foundling aloud.
        lost: The surge drowns two of the five. The party is washed to <at far>, where there is a foot of air.
        after: The unclaimed foundlings climb to <at door> with knives, to find their parents. They turn back when three have fallen, or when somebody offers them a home.
      pieces:
        watch:
          who: Captain Brack
          at: door
          look: A grey officer beside a great wheel, and five masked men.
          text: He waits <spot>, with his watchmen [threat 2].
          wants: it finished
          manner: Thinks that the five are dead, and pays [worth 2] for word of the Mother. He has anyone beaten who tells his secret.
          threat: {rank: 3, armour: 2}
        found:
          who: the foundlings
          at: hub
          look: Nine pale, huge-eyed youths, dressed in rags.
          text: They cling to the walls <spot>.
          wants: to be claimed
          manner: Put out lights, then attack. They guide anyone who promises to find their parents. The eldest has Brack’s face.
          threat: {rank: 2, number: 9}
          special: They fight as well in the dark.
        mother:
          who: the Mother
          at: deep
          look: A vast, stooping shape, made of swaddling rags and river clay.
          text: She fills half the place, with five children asleep on her.
          wants: no more to be thrown down
          manner: Says that no parent has ever come down. If the five are snatched, she attacks, and follows.
          threat: {rank: 4}
          special: She smothers [harm 2 endure].
      uses:
      - A loose copper pipe lies <nook>. It answers as a drain does, wherever it is carried.
      - Gas hangs over a drift of lost coins [worth 3] <spot>. Any flame fires it [harm 3 dodge].
      - A blind white sow [threat 4] lies <spot>. She suckled the foundlings, and attacks whoever has harmed one.
      levers:
      - at: side
        text: A midwife’s book lies <nook>. It shows that the eldest foundling is Brack’s daughter. If he reads it, he will claim her.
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
      - text: The watch moves in to <at hub> with fire pots, attacking everyone. The foundlings flee to <at far>.
        move: {watch: hub, found: far}
      - text: The foundlings circle to <at near>, and drag whoever passes under the water [harm 2 endure].
        move: {found: near}
      - text: The watch falls back to the wheel. The Mother follows as far as <at hub>.
        move: {watch: door, mother: hub}
      - text: The river comes through, and drowns everything below.
        move: {mother: gone, found: gone}
      gate:
        text: An iron grille closes this way, with a watchman [threat 2] behind it.
        ways: Tell him his secret, dive under, or have a foundling slip the bolt.
      wandering:
      - Rats [threat 2] come in a wave, running from something.
      - Scalding lye floods from a side drain [harm 2 endure].
      - A bundle drops from a grating, and starts to cry.
      errands:
      - goal: the scavenger
        lead: A lantern hangs on a hook at the way in.
        text: An old scavenger lives here, behind a row of traps [harm 2 dodge]. He knows a dry vault that the flood will miss, with room for everyone.
      - goal: the foundling hospital’s seal
        lead: A nun’s veil is caught here.
        text: A nun lies <spot>, with a broken leg, among rats [threat 1]. Rescued, she will take in all nine, which meets the Mother’s price.
      ends:
      - If the five come up, their parents pay [worth 3].
      - If the tunnels are flooded, something else starts to raise what is thrown down.
