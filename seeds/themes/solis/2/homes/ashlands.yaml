frames:
  ashlands:
    homes:
    - trouble: automaton
      titles: [The Hollows in the Ash, A Place for Everyone, Not at Home to Callers]
      shape: hunter
      centrepiece: Mosaic Villa
      opening: Sixty years after the volcano buried their villa, its clockwork servants have dug themselves out. Of the family they found only hollows in the ash. The Steward is collecting people of the right size to refill them, and buries them at dinner time. He has four. The last hollow fits one of the party.
      hook: You wake to find a brass maid measuring you. She curtsies to the tallest of you, says “Dinner is at eight, Master,” and hurries off. An old woman with a spade is watching. “They said that to my husband,” she says. “Get him back, and have my vineyard.”
      rule: The servants take anyone coated in ash for a statue, which they never harm, and carry wherever its label says.
      rulings:
      - Ash is everywhere, and coating takes a round. Moving while watched spoils it.
      - Unlabelled statues are dusted, and found out.
      - Any scrap naming a room is a label. The Steward is fooled by each person just once.
      tick: whenever a statue is caught moving
      solution:
      - Livia, at <at door>, teaches the party to pass for statues. The Steward stalks the tallest from <at hub>.
      - Dodging him, they find the captives at <at deep>, the plaster at <at side>, and the nursemaid at <at far>.
      - They ambush the Steward in a room of their choice, then get a boy out of a pie.
      showdown:
        begins: The players choose a room, lay their trap, and leave the tallest in plain view. The Steward comes to fetch the Master, with the footmen behind him.
        each-round: The Steward squeezes the tallest into a dinner jacket [harm 2 endure], or strikes whoever is in his way. The footmen attack anyone else who moves.
        won: Fix the Steward so that he cannot move, by any trap or by force. His spring runs down, the footmen stop with him, and the captives can be untied.
        lost: The tallest is buried alive at <at deep>. The rest are shown out, and the other captives will be next.
        after: The cook [threat 3] runs on her own spring. She snatches the captive boy, and carries him to <at hub>, to bake in a pie over lava [harm 2 dodge]. Beat her, or disguise him as a labelled statue.
      pieces:
        steward:
          who: the Steward
          at: hub
          look: A tall brass butler, melted down one side, with a tape measure.
          text: He stands <spot>, brushing a dinner jacket.
          wants: the family back in their places
          manner: Politely carries the tallest of the party to the hollows, and fights those who interfere. He insists that the dead family are resting.
          threat: {rank: 4, armour: 2}
          special: Once in each room, a spill makes him let go and kneel to wipe it up.
        footmen:
          who: the footmen
          at: deep
          look: Three brass servants, holding shovels like serving spoons.
          text: They stand <spot>, fanning five person-shaped hollows.
          wants: nobody to leave the table
          manner: Attack anyone who touches a captive, and put back any who escape. They make way for deliveries.
          threat: {rank: 2, number: 3, armour: 1}
        captives:
          who: the captives
          at: deep
          look: Two men, a woman and a boy, in scorched evening dress.
          text: They lie in the hollows, tied with napkins.
          wants: to be excused
          manner: Gaspare, Livia’s husband, shouts that the Steward hates plaster, and that the footmen fear the nursemaid.
          threat: {rank: 0, number: 4}
        livia:
          who: Nonna Livia
          at: door
          look: A grey old woman, standing very still with a spade.
          wants: her husband Gaspare back
          manner: Explains ash and labels, and lends a pencil. She thinks that the Steward could be trapped. She conceals that she was born in the villa.
          threat: {rank: 1}
      uses:
      - Luggage labels lie <nook>, marked DINING ROOM. Two brass pages [threat 2] come at a handclap, and deliver any statue there.
      - A looter [threat 2] poses <spot>, coated in ash, holding a silver tureen [worth 2]. He shoves rivals to make them move.
      - A bellows lies <nook>, packed with ash. One puff coats a person. A coated footman stands like a statue until dusted.
      levers:
      - at: side
        text: A professor’s barrow of wet plaster stands <spot>. If the Steward kneels in it, he sets fast unless the footmen pull him out.
        snag: The barrow stands on thin crust [harm 2 dodge], and its squeak brings the Steward early.
        rumour: A professor at <where> made a cast of a dog, and went home silent.
      - at: far
        text: A brass nursemaid rocks <spot>, repeating her mistress’s last words, “Leave us, dears. Run.” Convinced that this was an order, she sends the footmen away.
        snag: She [threat 3] spanks anyone who argues while dirty, and ash counts.
        rumour: Something at <where> speaks in a lady’s voice, with a roaring behind it.
      secrets:
      - at: near
        text: A brass gardener digs <spot>, turning lava from the village. He will stop if the Steward does. His locket names Livia as the family’s lost child.
        out: The gardener who digs lava away from the village has stopped too. Livia confesses that she is the family’s last child. The servants would restart if she stayed for ever. Should she?
        when: after
        end: If Livia stays, she is waited on hand and foot, and never let out. If the servants stop, the village burns within a month.
        rumour: Something digs at <where> all night, and lately the lava has turned aside.
      steps:
      - text: A gong sounds. The Steward finds the party, and tries to carry off the tallest. Foiled, he returns to <at hub>.
      - text: The Steward finds Livia, dusts her, and stands staring. He holds her wrist, and she screams for the party.
        move: {steward: livia}
      - text: The Steward goes to the hollows, taking anyone he holds, and announces dinner. The footmen start shovelling at the feet.
        move: {steward: deep}
      - text: The hollows are filled, and the ash is patted smooth. The Steward begins a list of guests.
        move: {captives: gone}
      gate:
        text: Two brass porters [threat 3] hold the pass. The family is not at home to callers.
        ways: Arrive as labelled statues, send the tallest ahead as the Master, or spill something that needs mopping.
      wandering:
      - A melted maid [threat 1] flicks her duster over everyone, and shrieks for the Steward if anybody sneezes.
      - A brass coachman [threat 3] is looking for something to harness, and is not particular.
      - A tea trolley trundles up, pouring sixty-year-old lava for each guest [harm 2 dodge].
      errands:
      - goal: the master’s signet ring
        lead: A looter’s rope goes in, and has not been pulled up.
        text: The ring [worth 2] lies <nook>, under a brass mastiff [threat 3]. Each servant will obey one order from its wearer, except an order to cancel dinner.
      - goal: the professor’s finished cast
        lead: White footprints go in, wheeling something.
        text: A tall plaster man stands <spot>, on crust that will not bear two [harm 2 dodge]. Given a hat, he passes for the Master. The Steward stops hunting, and spends a turn dressing him.
      ends:
      - If the captives come home, Livia signs over her vineyard [worth 3], and Gaspare keeps the dinner jacket.
      - If they are buried, the Steward sends invitations to forty more, with a space for their measurements.
    - trouble: pilgrims
      titles: [Carrying Grandmother’s Fire, The Mountain Moves House, A Coal for the Sea]
      shape: escort
      centrepiece: Crater Rim
      opening: The volcano erupts at sunset, and its lava will go wherever its first ember goes. Pilgrims always carry that ember away to the sea. This year the bearer, Ninetta, has been lamed at the crater. Lazzaro, a land dealer, wants it dropped in the town, whose ruins he has arranged to buy.
      hook: The whole town is standing in the road with its furniture, watching the mountain. “The girl should have brought the ember down by now,” says the mayor. “Where it goes, the lava goes. Bring both down to my rider, and the roof fund is yours.”
      rule: Wherever the ember touches the ground, a pool of lava wells up [harm 3 dodge], with the ember floating on top.
      rulings:
      - It must be carried in a clay pot. Ninetta’s tongs fish it out safely.
      - A carrier who is hit must save, or drop it.
      - A pool catches one enemy, or delays the bravos for a round.
      tick: whenever the ember is dropped by accident
      solution:
      - The party climbs past Lazzaro’s picnic, at <at near>, and the salamander, at <at hub>, scouting the way down.
      - They win over the mule at <at far>, and light the sulphur at <at side>, before fetching Ninetta.
      - They race from <at deep> to <at door>, then clear pilgrims from the lava’s path.
      showdown:
        begins: When Ninetta is lifted, at <at deep>, the salamander starts after the ember, unless it is basking. Lazzaro and his bravos hurry to lay an ambush.
        each-round: The party crosses one room, under hot stones [harm 1 dodge]. The salamander bites the hindmost. The bravos attack in the second room, and Lazzaro snatches at the pot in the last.
        won: Get Ninetta and the ember to the mayor’s rider, at <at door>, by any route.
        lost: The ember spills under Ninetta, and she dies in its lava. Lazzaro fishes it out, and strolls towards the town. He drops it if hit.
        after: The mountain erupts, and its lava retraces the ember’s path. Three pilgrims [threat 1] kneel in the way at <at hub>, determined to greet Grandmother, as they call it. Shift them, under falling stones [harm 2 dodge].
      pieces:
        ninetta:
          who: Ninetta
          at: deep
          look: A girl of fifteen, with a splinted leg and a glowing pot.
          text: She sits <spot>, holding the ember off the ground.
          wants: to finish the walk
          manner: Cannot stand, and will not be parted from the ember. She explains how it works. The man who tripped her wore yellow gloves.
          threat: {rank: 0}
        lazzaro:
          who: Lazzaro
          at: near
          look: A smiling man in yellow gloves, beside a picnic hamper.
          text: He lunches <spot>, watching the road.
          wants: the ember dropped in town
          manner: Wishes the party luck going up. Coming down, he offers gold [worth 3] for the ember. Refused or accused, he smiles, and slips off to lay an ambush.
          threat: {rank: 2}
        bravos:
          who: the bravos
          at: near
          look: Four townsmen with slings and an empty clay pot.
          wants: their day’s wages
          manner: Believe that Lazzaro will take the ember to the sea. Two quit if shown the contract in his hamper, which buys the ruins of their houses.
          threat: {rank: 2, number: 4}
          special: They aim for whoever carries the pot.
        salamander:
          who: the salamander
          at: hub
          look: A red-hot lizard, as long as three carts.
          text: It lies <spot>, tasting the air.
          wants: to swallow the ember
          manner: Attacks whoever has the ember, or a flame. It wallows for a round in the first pool of lava, and ignores later ones.
          threat: {rank: 4, armour: 1}
          special: Wooden weapons burn after one hit.
      uses:
      - A lone boulder leans <spot>, over a crushed strongbox [worth 3]. Lava at its foot would topple it [harm 2 dodge].
      - A stack of clay pots stands <spot>. With a hot coal inside, any of them passes for Ninetta’s.
      - A cistern stands <spot>. Lava beside it bursts it, hiding everything in scalding steam [harm 1 endure].
      levers:
      - at: far
        text: A sulphur carrier’s mule stands <spot>. Once it trusts the party, it carries Ninetta and the pot, and no blow makes her drop it.
        snag: It kicks [harm 1 dodge] until fed, and bolts from fresh lava unless blindfolded.
        rumour: The surest feet on the mountain were last seen at <where>, eating a hat.
      - at: side
        text: A bank of sulphur lies <spot>. Set alight, it draws the salamander off to bask, and it misses the chase.
        snag: The fumes choke [harm 1 endure], and the salamander arrives at once, by the way that the party came.
        rumour: Old bearers always called at <where> first, to light a fire for the lizard.
      secrets:
      - at: hub
        text: A begging letter is nailed up <spot>. Sixty refugees have built on the beach where the ember always goes. Only the town’s vineyards are empty of people.
        out: “To the sea?” asks the rider. Ninetta admits that sixty refugees have built on that beach. Burn their homes, or send him to the town’s vineyards?
        when: after
        end: If the beach burns, sixty people are homeless again. If the vineyards burn, the town is poor for ten years, and pays the party nothing.
        rumour: Somebody from the shore left a letter at <where>, since the mayor would not read it.
      steps:
      - text: The mountain clears its throat. Hot stones fall on the party, wherever they are [harm 1 dodge].
      - text: The salamander reaches Ninetta, and circles her. She screams for help.
        move: {salamander: ninetta}
      - text: Lazzaro takes his bravos up to Ninetta. She holds them off by threatening to tip the pot.
        move: {lazzaro: ninetta, bravos: ninetta}
      - text: Lazzaro seizes the ember, and drops it in town. At sunset the lava follows, over Ninetta.
        move: {ninetta: gone, lazzaro: gone, bravos: gone}
      things:
      - at: door
        text: The mayor’s rider waits <spot>, and dares go no higher.
      gate:
        text: A boiling creek cuts the road [harm 2 endure]. Its bridge has been freshly sawn through.
        ways: Dam it with the ember’s lava, rope across, or rebuild the bridge from its own handrails.
      wandering:
      - Fire moths as big as plates [threat 1] mob whoever carries anything alight.
      - Two pilgrims [threat 1] insist on kissing the pot, or anything like it, and jostle.
      - A tremor throws everyone off their feet [harm 1 dodge].
      errands:
      - goal: the first bearer’s lantern
        lead: A line of small, scorched footprints goes in.
        text: A stone lantern hangs <spot>, over a fuming crack [harm 2 endure]. Shut inside it, the ember cannot spill, and the salamander cannot smell it.
      - goal: Lazzaro’s clerk
        lead: A trail of torn receipts leads in.
        text: The clerk is tied up <spot>, watched by a cinder hound [threat 3]. He objected to the scheme. Freed, he tells the bravos whose houses will burn, and they turn on Lazzaro.
      ends:
      - If the ember reaches the rider, the town stands, and the mayor owes the roof fund [worth 3].
      - If Lazzaro gets it, he is selling plots on top of the town by spring.
