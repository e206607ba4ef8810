frames:
  skerries:
    homes:
    - trouble: long-sleep
      titles: [Let Sleeping Islands Lie, The Poppy Smoke, Asleep on the Sands]
      shape: stop-the-foe
      centrepiece: Cockle Sands
      opening: The skerries are sea beasts, asleep so long that people have built on them. Last month one stirred, and drowned a hamlet. Ever since, the widower Magnus has dosed them with poppy smoke. Today it left two hundred cocklers snoring below the tide line. They will wake if his fires go out.
      hook: You drive in a tent peg, and the island flinches. As you pick yourselves up, a diver staggers out of a bank of brown smoke. “Don’t do that, they’re alive,” says Rannveig. “My sisters are asleep on the sands, with two hundred more. Help me put his fires out before the tide.”
      rule: The ground is alive, so it bucks when jabbed, and arches ten feet high while scratched.
      rulings:
      - A jab throws down everyone nearby [harm 1 dodge], except Magnus and those warned to crouch.
      - A scratched hump makes a wall, a bridge or a refuge. It cannot lift two hundred sleepers.
      - A wet cloth keeps out the smoke.
      tick: whenever the party fights the stokers
      solution:
      - Rannveig, at <at door>, hands out cloths. The party jabs and scratches past the lice.
      - They win over the stokers, and draw the spike, at <at far>.
      - They fight Magnus, at <at deep>, and then raise a road for the cocklers.
      showdown:
        begins: When the party nears the fires at <at deep>, Magnus lifts his spade, and calls any stokers who still trust him.
        each-round: Magnus jabs the ground [harm 1 dodge], then thrusts his pan in somebody’s face [harm 2 resist]. The stokers attack the rest.
        won: Beat Magnus, or untie his mask so that he sleeps. The knot is too high to reach, except from a scratched-up hump. The fires are then soon out.
        lost: The tide takes the lowest row of sleepers, Rannveig’s sisters among them. The fallen lie snoring in the next row.
        after: The cocklers wake, cut off by the tide. Scratching up a causeway to <at hub> takes three rounds, while four young lice [threat 2] swim in to bite.
      pieces:
        magnus:
          who: Magnus
          at: deep
          look: A huge man in a wet mask, with a smoking pan and a spade.
          text: He feeds three fires <spot>. Two hundred cocklers lie snoring on the sand below.
          wants: no island ever to move again
          manner: Would rather lose two hundred than have the islands drown everyone. He attacks whoever nears the fires, and hears no argument.
          threat: {rank: 4}
          special: His pan’s smoke gets through wet cloths. Whoever it fells only sleeps.
        rannveig:
          who: Rannveig
          at: door
          look: A red-eyed pearl diver, who can hold her breath for five minutes.
          wants: her sisters woken
          manner: Hands out wet cloths, explains the ground, and offers her pearls [worth 3]. She can guide the party to the comb and the mooring spike.
          threat: {rank: 2}
        lice:
          who: the lice
          at: hub
          look: Three pale, plated things as big as rowing boats, with hooks for feet.
          text: They cling <spot>, trying to bite through the turf.
          wants: blood with no poppy in it
          manner: Attack anything awake. The ground’s first buck flips them over, helpless for a round. After that, they cling on.
          threat: {rank: 3, number: 3, armour: 2}
          special: One that hooks a victim drags them into the sea [harm 3 endure].
        stokers:
          who: the stokers
          at: side
          look: Five masked people in mourning, with bundles of poppies.
          text: They are <spot>, raking up fuel with a great iron comb.
          wants: to sleep safely again
          manner: Survivors of the drowned hamlet, they attack anyone who jabs the ground or blames Magnus. Only Rannveig can convince them that the cocklers are in danger.
          threat: {rank: 2, number: 5}
      uses:
      - A round boulder rests <spot>. Scratch the ground on one side, and it rolls the other way [harm 3 dodge].
      - A nostril opens <spot>, as wide as a well. A jab nearby sneezes its contents to the next location [harm 1 dodge].
      - A fold of turf grips a ship’s strongbox [worth 3] <spot>. Scratching opens it. It shuts when that stops [harm 2 dodge].
      levers:
      - at: far
        text: A mooring spike has been driven <spot>, into an ear. Draw it, and the grateful island no longer bucks for Magnus.
        snag: Tugging makes the ground heave wildly [harm 2 dodge], unless it is soothed with the stokers’ comb.
        rumour: The ground at <where> has twitched ever since the new mooring went in.
      - at: side
        text: The stokers’ rake is the first settlers’ comb, which calms an island without smoke. If they see it work, they desert Magnus.
        snag: They lend it only when beaten, or on hearing Rannveig.
        rumour: Grandmothers used to carry a great comb about, and never said why. It is at <where>.
      secrets:
      - at: near
        text: A monk’s soundings lie <nook>. The islands are calves, and are starving in their sleep. Left alone, they will wake in spring and swim off.
        out: An eye opens in the sand, and the ground cries like a hungry calf. Comb the islands asleep, to starve, or let them swim off in spring, with everybody’s homes?
        when: after
        end: If the islands are kept asleep, they die within ten years, and stay put. If not, four thousand people have one winter to move.
        rumour: A monk at <where> has been measuring the islands, and finds them thinner.
      steps:
      - text: The tide turns. Any loyal stokers carry their poppies and comb to <at near>, and light a new fire.
        move: {stokers: near}
      - text: The lice smell the party and attack them, wherever they are. Any that survive crawl off to <at door>.
        move: {lice: door}
      - text: Water lifts the sleepers’ hair. Unless held back, Rannveig runs to her sisters, and Magnus puts her to sleep beside them.
        move: {rannveig: deep}
      - text: The sea covers the sands, and none of the sleepers wakes.
        move: {rannveig: gone}
      gate:
        text: The way runs between two islands’ flanks, which press together at every breath [harm 3 dodge].
        ways: Run as they breathe out, jab one to make it shrink away, or scratch up a ridge.
      wandering:
      - Drugged gannets fall out of the sky, beak first [harm 2 dodge].
      - A young louse [threat 2] drops down somebody’s collar, as far as it will fit.
      - A whaler [threat 3] has realised what she is standing on, and harpoons anyone who gets between her and it.
      errands:
      - goal: the settlers’ feeding horn
        lead: An old carving beside it shows people spooning something into a hill.
        text: A horn as long as a man lies <spot>, with a conger [threat 3] inside. Blown, it calls herring into the islands’ mouths, so that they can feed without waking.
      - goal: the smelling salts
        lead: A reek from beyond makes your eyes run.
        text: A crock of ten-year-old shark lies <nook>, buried under a sliding bank of shingle [harm 2 dodge]. One sniff wakes any sleeper, and those woken can wake the rest.
      ends:
      - If the fires go out, two hundred cocklers wake with wet feet, and run. Magnus sleeps for the first time in a month.
      - If the tide comes first, the islands never stir again, and Magnus tells everyone that it was worth it.
    - trouble: the-drowned-return
      titles: [Finders Keepers, The Law of Wreck, A Stone on Your Chest]
      shape: two-factions
      centrepiece: Wreck Strand
      opening: The skerries live on wrecks, and here the law of salvage has become a law of nature. The party’s ship broke up last night. Laird Thora has claimed its twelve sailors as labour, and keeps them wet. The drowned Bailiff claims them for the sea. The ship’s barley can buy off only one.
      hook: You wake on the shore after the wreck, each with a pebble on your chest, unable to do anything but lie there as you were told. Then the wind dries your shirts, and you can. The ship’s boy is shaking you. “They’ve got the other twelve,” he says. “Don’t get wet.”
      rule: Press a pebble on any thing or creature wet with seawater, say “Mine”, and it obeys you until it dries.
      rulings:
      - Wetting an enemy takes one hit, and claiming them another [harm 0 resist].
      - The newest claim wins. A round’s towelling dries one person.
      - Nothing will harm itself. Thora, the Bailiff and the sea cannot be claimed.
      tick: whenever one of the party is claimed
      solution:
      - Eirik, at <at door>, explains the pebbles. The party meets an old wrecker, and Thora.
      - They hear the Bailiff, salvage the barley, and buy off one claimant.
      - They fight the other, at <at deep>, and then put down a mutiny.
      showdown:
        begins: When the party has paid one claimant, both come to <at deep> and fight for the sailors. The paid one is on the party’s side.
        each-round: An unpaid Thora attacks, while her sons drench and claim somebody [harm 0 resist]. An unpaid Bailiff starts drowning one person [harm 3 endure].
        won: Beat the unpaid claimant, or seize Thora’s youngest son or the Bailiff’s chain. The party’s ally then frees the sailors.
        lost: The winner keeps six sailors for good, and anyone who fell. The rest are still for sale.
        after: The mate claims the wrecked hull [threat 4 armour 1], and rides it towards <at hub> to make himself Laird. Eirik is tangled in the rigging. Climb aboard, and claim it afresh.
      pieces:
        sailors:
          who: the sailors
          at: deep
          look: Your twelve shipmates, blue with cold, each pouring seawater over the next.
          text: They stack timber <spot>, and apologise.
          wants: to be dry
          manner: Ordered to stay wet, they soak and reclaim any who are freed. They take no side.
          threat: {rank: 1, number: 12}
        thora:
          who: Laird Thora
          at: hub
          look: A weathered woman in dry oilskins.
          text: She sits <spot>, listing the salvage.
          wants: to get her people through the winter
          manner: Passes anyone who promises barley, and otherwise attacks. She keeps her youngest son behind her.
          threat: {rank: 3, armour: 1}
        bailiff:
          who: the Bailiff
          at: far
          look: A drowned man, nine feet tall, with a chain of office made of limpets.
          text: He stands <spot>, streaming, with a bag of black pebbles.
          wants: twelve lives, or their value
          manner: Is formal, and would accept the barley. He attacks whoever stands between him and the sailors.
          threat: {rank: 4, armour: 1}
          special: Whoever he takes in charge starts to drown [harm 3 endure].
        eirik:
          who: Eirik
          at: door
          look: The ship’s boy, wrapped in a dry sack.
          wants: his shipmates back
          manner: Explains the pebbles, has spied on both claimants, and knows where the cargo of barley came ashore. He has a bucket and a tinderbox, and goes where he is told.
        sons:
          who: Thora’s sons
          at: hub
          look: Three tall lads, with buckets and pebbles.
          wants: servants
          manner: Obey their mother. One drenches a victim, and another claims them.
          threat: {rank: 2, number: 3}
      uses:
      - A stranded shark [threat 3] thrashes <spot>, in a pool. Claimed, it will bite to order, and can be carried by two.
      - A hundred feet of wet cable lies <spot>. Claimed, it climbs, ties or strangles [harm 2 dodge].
      - A ship’s cannon lies <spot>, dripping. Claimed, it rolls after its owner, and over anybody else [harm 3 dodge].
      levers:
      - at: side
        text: The ship’s barley lies <spot>, in forty damp casks. It buys one claimant as an ally.
        snag: A mermaid [threat 3] has claimed the casks, and rolls them at intruders. Claimed afresh, they follow the party.
        rumour: Casks have been seen at <where>, going uphill.
      - at: near
        text: An old wrecker knits <spot>. She knows that Thora yields if her youngest son is seized, and the Bailiff if his chain is.
        snag: First somebody must let her claim them, and be sent climbing for gulls’ eggs [harm 2 dodge].
        rumour: A woman at <where> has outlived four Lairds, and knows everybody’s business.
      secrets:
      - at: hub
        text: Thora’s store book lies <nook>. The islands have food for nine days. Without the barley, their children will starve before the next wreck.
        out: Eirik has been listening. Without the barley, the islands’ children starve. But unless the Bailiff gets it, none of the party may safely sail again. Pay Thora, or the sea?
        when: before
        end: If the sea is paid, the islands bury thirty by spring. If not, the party walks home at low tide, and waves follow them up beaches.
        rumour: The Laird counts something at <where> every night, and it never comes out better.
      steps:
      - text: A squall of spray soaks everyone in the open. Two of Thora’s cousins [threat 2] rush the party with pebbles.
      - text: The Bailiff, if unpaid, comes to serve notice on Thora, and attacks anyone who interrupts.
        move: {bailiff: hub}
      - text: Thora, if unpaid, falls back with her sons to <at deep>, behind the sailors.
        move: {thora: deep, sons: deep}
      - text: The Bailiff follows, sets a black pebble on each sailor, and walks them into the sea.
        move: {bailiff: gone, sailors: gone}
      gate:
        text: The way is a chest-deep ford. A wrecker [threat 2] waits on the far side, with an apron full of pebbles.
        ways: Claim a plank and ride over dry, soak him first, or cross greased from head to foot.
      wandering:
      - A girl of six [threat 0] with a wet mop and a pebble would like somebody to be her pony.
      - Three drowned tipstaffs [threat 2] come to take the party, as items missing from the list.
      - A claimed anchor [threat 3 armour 2] drags itself along on patrol, hooking ankles.
      errands:
      - goal: the captain’s strongbox
        lead: Something square has been dragged in, or has walked.
        text: The ship’s strongbox [worth 3] sits <spot>, wet, and ordered to bite [threat 3]. The Bailiff would take it in place of the barley.
      - goal: the sealer’s oilskins
        lead: A smell of linseed comes from beyond it.
        text: Four suits of oilskins hang <spot>, above a slope of greased rock [harm 2 dodge]. Nobody who wears one can be wetted enough to claim.
      ends:
      - If the sailors go free, they vote the party the captain’s share of the insurance [worth 2].
      - If the sea takes them, twelve more tipstaffs attend the next wreck, and know the party by name.
