frames:
  glacier:
    homes:
    - trouble: early-winter
      titles: [The Wolf Winter, What the Saws Let Out, The Year Nobody Mentions]
      shape: hunter
      centrepiece: Wall of Years
      opening: Old winters lie stacked inside this glacier. The cutters have sawn into the one that killed half their valley, and it has climbed out in July, on four legs. The Wolf Winter is hunting the tunnels, and leaves for the village just before dawn. Held at the entrance until sunrise, it would melt.
      hook: It is July, and your supper has turned to snow in the pot. A boy on a sledge says that the ice-cutters have let something out, and his mother is still inside. The guild offers a year’s takings. He gives you his only mitten, and it is as hot as toast.
      rule: Anything given away here is hot, until its new owner puts it down.
      rulings:
      - Friends may give each other things. Loans and swaps stay cold.
      - A gift melts ice slowly, and never burns the living.
      - A gift’s touch drives off one of the Hungry for a round. The Wolf Winter stops to swallow it.
      tick: whenever the party eats or rests
      solution:
      - The Wolf Winter comes hunting from <at far>. The party flees it, throwing rations and giving each other presents.
      - They free Solveig, at <at deep>, befriend the Hungry, at <at side>, and thaw a cuckoo.
      - They hold <at door> until sunrise, then rescue Solveig’s son from the wolf’s cubs.
      showdown:
        begins: When the party takes its stand, at <at door>, the sky is grey. The Wolf Winter makes for the open air, and every flame dies.
        each-round: It breathes on one defender [harm 2 endure], and snaps at another. Then it leaves, unless something has blocked, tempted or fooled it. No trick works twice.
        won: Keep it here for six rounds, until the sun melts it. A gift, a barricade, a rope or a false scent each buys one round.
        lost: It bounds away to the village, and Solveig’s son is the first to freeze. It lies down on the barley, and stays.
        after: Solveig’s son has come looking for her. Three wolf cubs [threat 2] corner him at <at near>, beyond a torrent of meltwater [harm 2 endure]. He freezes in four rounds. Get a gift into his hands, and the cubs melt.
      pieces:
        wolf:
          who: the Wolf Winter
          at: far
          look: A white wolf, tall as a barn, all ribs. Snow falls inside it.
          text: It is <spot>, digging at the ice.
          wants: everybody’s last mouthful
          manner: Attacks whoever carries the most food. After its first attack, a thrown ration buys time to leave the room.
          threat: {rank: 5}
          special: Its breath leaves one victim a month starved [harm 2 endure].
        solveig:
          who: Forewoman Solveig
          at: deep
          look: A broad woman with blackened fingers, frozen into the floor to her knees.
          text: She stands <spot>, facing a wolf-shaped hole.
          wants: to mend the cut that she made
          manner: Any gift melts her free. She explains gifts and the sunrise, and knows of the Hungry and the cuckoo. Freed, she follows the party.
          threat: {rank: 1}
        hungry:
          who: the Hungry
          at: side
          look: Six frosted villagers in old-fashioned clothes, holding out empty bowls.
          text: They sit <spot>, in a ring round a loaf.
          wants: to be let in
          manner: Died in the famine. They beg, then attack, unless somebody offers them company.
          threat: {rank: 2, number: 6}
          special: Their touch freezes the blood [harm 1 endure].
      uses:
      - A five-ton icicle hangs <spot>. A gift, tied to its root, soon drops it [harm 3 dodge].
      - A cutter’s strongbox [worth 3] shows under the ice <spot>. So does a live cave lion [threat 3], curled round it.
      - A cutter crouches <spot>, gnawing his saw. Given anything at all, he revives, and gives the party the saw.
      levers:
      - at: side
        text: The Hungry keep the famine’s last loaf, which every household passed on uneaten. Befriended, they bring it to the showdown, and it holds the wolf for two rounds.
        snag: Somebody must sit down with them, and hold their freezing hands [harm 1 endure].
        rumour: There is bread at <where> that went round the whole village and came back.
      - at: far
        text: The cuckoo that ended the famine is frozen <nook>. Thawed, it flies off calling, and the sun rises two rounds sooner.
        snag: Its first call brings the wolf, which goes for the bird.
        rumour: The wolf hates something that is frozen in at <where>, and keeps digging for it.
      secrets:
      - at: near
        text: A list is hidden <nook>. The Hungry are six villagers whom Solveig’s parents locked out to die.
        out: The Hungry begin to drip. Solveig confesses that her parents locked them out. They beg to be let in, but their frost would kill the barley. Lead them home, or refuse?
        when: after
        end: If the Hungry go home, every door is opened and they rest, but the barley dies. If not, Solveig reads out the list, and is shunned.
        rumour: The old people carried one page to <where>, and never discuss the numbers.
      steps:
      - text: A howl passes through, and every flame shrinks. The Wolf Winter prowls to <at hub>, sniffing for rations.
        move: {wolf: hub}
      - text: The Wolf Winter runs the party down, wherever they are, and attacks. Once it has gulped some food, it goes to Solveig.
        move: {wolf: solveig}
      - text: The Wolf Winter starves Solveig senseless, and makes for the way out. The Hungry trail after it.
        move: {wolf: door, hungry: door}
      - text: The Wolf Winter reaches the village. The barley dies green, and Solveig joins the Hungry.
        move: {wolf: gone, hungry: gone, solveig: gone}
      gate:
        text: The Wolf Winter’s breath has plugged the tunnel with black ice, which burns skin [harm 2 endure].
        ways: Melt through with a gift, build a fire against it, or saw round it for a turn.
      wandering:
      - One of the Wolf Winter’s cubs [threat 2] bites through pack straps and runs off with the food.
      - Two cutters [threat 1], a month starved since breakfast, come at the party’s rations with ice hooks.
      - A line of paw prints crosses the way, each with a small blizzard in it [harm 1 endure].
      errands:
      - goal: the first day of spring
        lead: A trickle of water runs out, carrying a primrose.
        text: A green block of ice stands <spot>, beneath creaking icicles [harm 2 dodge]. It holds the morning that ended the famine. Smashed, it knocks the Wolf Winter flat for two rounds.
      - goal: the miser’s hoard
        lead: Old sledge ruts lead in, sprinkled with barley.
        text: Forty sacks of barley lie <spot>, under the dead miser [threat 3] who sat out the famine on them. A gift makes him weep and stand aside. They would replace the village’s harvest.
      ends:
      - If the Wolf Winter melts, July resumes. The guild pays a year’s takings [worth 3], and takes to cutting shallower.
      - If it gets out, it snows until the July after next.
    - trouble: war
      titles: [Late News of the Peace, The Army in the Ice, Nine Days Behind]
      shape: escort
      centrepiece: Waiting Wall
      opening: The glacier gives back what it swallows, in order. Today it is giving back an army, lost three centuries ago on its way to burn the valley. The herald who rode after it with the peace is still frozen, nine days behind. Somebody must slide her block of ice to Marshal Gaudenz before he marches.
      hook: An arrow of a pattern not made for three hundred years has just killed your breakfast. Barbla, who keeps the glacier’s timetable, says that an army is thawing out, and has not heard that the war is over. The town will pay you to deliver the news. She skates in ahead.
      rule: The floors are so slick that anything shoved, however heavy, slides straight on until it hits something.
      rulings:
      - Shoving an enemy needs an attack roll, and sends them into a wall [harm 1 dodge].
      - A sliding block flattens people [harm 2 dodge]. It takes two people to steer one.
      - A handful of Barbla’s ash stops anything that is sliding.
      tick: whenever the herald’s block hits a wall
      solution:
      - The party passes Gaudenz, at <at door>, learns to slide from Barbla, at <at near>, and meets the pikemen at <at hub>.
      - They clear the run, learning the password at <at side>, and spoiling the crossbows at <at far>.
      - They ride Ursina’s block from <at deep> to <at door>, then stop the man who shot her.
      showdown:
        begins: Once Ursina’s block is shoved, at <at deep>, it is downhill all the way. The party can ride it, and steer with their boots.
        each-round: The block crosses one room. First, the pikemen level their pikes [harm 2 dodge]. Next round, crossbowmen shoot [harm 2 dodge]. At the end, Gaudenz charges what he takes for a battering ram.
        won: Bring the block to a stop at <at door>, in one piece. Gaudenz sees his daughter’s face, and lowers his sword.
        lost: If fewer than two are left to steer, the block shatters, and Ursina with it. Gaudenz will now believe in no peace, and can only be fought.
        after: The man who shot Ursina has thawed too. Captain Flurin [threat 3] wants his war, and is sliding lit kegs [harm 3 dodge] at her from <at hub>, one a round. Stop them with ash, or shove them back.
      pieces:
        ursina:
          who: Herald Ursina
          at: deep
          look: A woman in a tabard, running, inside a block of clear ice.
          text: Her block stands <spot>, newly sawn free.
          wants: to deliver her message
          manner: Is frozen too hard for torches. Gaudenz’s brazier would thaw her. The treaty’s ink has run, so he must hear her own voice.
        gaudenz:
          who: Marshal Gaudenz
          at: door
          look: A dripping old soldier, with icicles in his moustache.
          text: He is <spot>, drying his maps at a brazier.
          wants: to burn the town by nightfall
          manner: Thinks that he has slept one night. He lets visitors in as pedlars, but attacks those leaving as spies. He laughs at news of peace, except from Ursina, his daughter.
          threat: {rank: 4, armour: 2}
          special: He wears spiked boots, and cannot be shoved.
        pikemen:
          who: the pikemen
          at: hub
          look: Eight soldiers in rusty breastplates, holding each other up.
          text: They stand <spot>, in a tight triangle.
          wants: dry socks, then plunder
          manner: Attack anyone without the password, but admit deliveries of beer. Anything heavy scatters them like skittles, though the pikes still find its riders.
          threat: {rank: 2, number: 8, armour: 1}
        barbla:
          who: Barbla
          at: near
          look: A small clerk on skates, with a ledger and some bags of ash.
          wants: everything to arrive in the right order
          manner: Knows where Ursina, the password and the crossbows are, and hands out ash. She guides the party, but will not push or fight.
      uses:
      - A bronze cannon [worth 2] sits <spot>, loaded. Fired [harm 3 dodge], it shoots backwards just as hard, with any riders.
      - A brewer’s sledge stands <spot>, with one full cask and a painted cover big enough to hide a block.
      - A war elephant [threat 4] sprawls <spot>, unable to stand. It can be shoved, and befriends anyone who spreads ash for it.
      levers:
      - at: side
        text: A sentry’s slate hangs <spot>, with the password, “Marmot”. Shout it, and the pikemen stand aside.
        snag: The sentry [threat 2] is coming back for it. If he raises the alarm, the password is changed.
        rumour: A sentry with a bad memory wrote something down at <where>.
      - at: far
        text: The army’s crossbows are drying <spot>. With their strings cut or soaked, nobody shoots at the block.
        snag: An armourer [threat 3] sits among them, with one loaded.
        rumour: Four hundred bowstrings are hung out to dry at <where>.
      secrets:
      - at: deep
        text: Seen from behind, Ursina has an arrow in her back. Thawed on the glacier, she lives one hour. Thawed at the town surgeon’s, she would recover.
        out: Gaudenz finds an arrow in Ursina’s back. His army marches unless she speaks, but thawing her here kills her. Do it, or take her to a surgeon while the farms burn?
        when: after
        end: If Ursina speaks here, she dies in her father’s arms. If she goes to the surgeon, she lives, and stops the army only after the farms burn.
        rumour: The herald at <where> was running from something, as well as to it.
      steps:
      - text: The glacier lurches. Every loose thing slides across its room, and so does the party [harm 1 dodge].
      - text: The pikemen are sent to search for spies. They slither to Ursina’s block, and attack anyone with it.
        move: {pikemen: ursina}
      - text: Drums sound. The pikemen fall in behind Gaudenz, and start greasing their shields.
        move: {pikemen: door}
      - text: Four thousand soldiers thaw, toboggan down on their shields, and win the war. Barbla’s house burns first.
        move: {gaudenz: gone, pikemen: gone}
      gate:
        text: A hedge of frozen pikes fills the foot of a slope, points uphill [harm 3 dodge].
        ways: Send something heavy down first, ash the slope and pick through, or build a ramp and jump it.
      wandering:
      - A frozen trooper, horse and all, comes sliding down the passage with his lance level [harm 2 dodge].
      - Three foragers [threat 2] demand food, and offer to pay in the coin of a forgotten king.
      - An army mastiff [threat 2] charges, cannot stop, and comes back for another try.
      errands:
      - goal: the army’s pay chest
        lead: A line of old silver pennies leads in, frozen to the floor.
        text: The pay chest [worth 3] stands <spot>, chained to a paymaster [threat 3]. Wherever it is slid, the pikemen abandon their orders and chase it.
      - goal: the army’s surgeon
        lead: A bandage trails out of it, stiff as a plank.
        text: A surgeon is frozen <spot>, back to back with the bear [threat 4] that he was fleeing. Thawed, he can draw any arrow and save the patient. Careless heat thaws both.
      ends:
      - If Gaudenz hears the peace, he asks who won, and is told that nobody remembers. The town pays [worth 3], and gains four thousand ice-cutters.
      - If he sacks the town, Barbla enters it in the timetable, three centuries late.
