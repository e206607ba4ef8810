troubles:
  swarm:
    about: Bees, in great numbers, with a purpose.
    signs:
    - Straw hives stand <spot>, all turned to face the same way.
    - Honeycomb has been built <nook>, sweet for anyone with a slow, steady hand.
    - A keeper’s smoker is stowed <nook>, good for three more puffs.
    - Bees dance <spot>, giving one another very exact directions to you.
    - A mouse lies <nook>, stung to death and perfectly embalmed in wax.
    - Pollen has drifted <spot>, ankle deep, and holds every footprint.
    - Folded <nook> is a bee veil, with one small hole in it.
    - Evicted drones huddle <spot>, and will follow anyone who has sugar.
    - Pots and spoons lie <spot>, where people tried to drum the swarm down.
    - A jug of mead is fermenting <nook>. It hums when danger is near.
    - A pedlar sits <spot>, bearded with bees, asking you softly not to sneeze.
    - Vinegar and sliced onions are laid out <spot>, for treating stings.
    - Tucked <nook> is royal jelly. One taste makes people inclined to obey you.
    - Dead wasps are lined up <spot>, as a warning to other wasps.
    - A wax copy of <tool> stands <spot>, correct to the last scratch.
    - 'The keepers’ rhyme is hidden <nook>: walk slow, wear white, and never lie.'
    spread:
    - Scout bees measured this place, in case <foe> made a move necessary, and waxed over several things worth having.
    - The keepers wintered their hives here in happier days, before the trouble with <foe>, and their gear was never fetched away.
    - All yesterday bees flew here from <foe>, in a line as straight as a ruler. They arrived laden and left empty.
    - Honey ran through this place when the trouble reached <want>. People stuck fast, and escaped by leaving their coats.
    - Part of the swarm veered away from <foe> and hung here for a day, guarding something that it could not carry off.
    - Someone who knew what would happen to <want> began preparing a refuge for the bees here, and was interrupted.
    wandering:
    - One exhausted bee lands on your sleeve. Her sisters will remember what you do.
    - A honey thief, swollen past recognition, asks you to lead him home.
    - Veiled keepers walk by in slow procession, ringing a pan.
    - A badger, sticky to the shoulders, is leaving at speed with company.
    plots:
    - titles: [Telling the Bees, The Keeper’s Clothes, Nobody Told Them]
      avoid: [catacombs, desert, glacier, mint, mountain-pass, saltmine, sea-caves]
      shape: whodunnit
      opening: When a beekeeper dies, the bees must be told how. Nobody told them here. They have filled her empty clothes, and go about asking. Her daughter Rasa thinks that a sting killed her, and dares not say so. In truth the honey dealer Voss did it, with a hornet.
      hook: A woman in a bee veil asks you, in a thousand small voices, where she is. There is nobody in the veil. Behind her a girl whispers that her mother is dead, and that the bees will kill the whole parish unless somebody tells them who did it.
      rule: Whatever is told to a bee here, all the bees know and believe at once. They act on it.
      rulings:
      - They believe anything, until they see otherwise. Then they sting the liar [harm 2 endure], and never heed them again.
      - About the death they want three proofs. Smoke puts them to sleep.
      tick: whenever the bees catch someone lying
      solution:
      - The party questions Rasa and Voss, and uses the bees as scouts and allies.
      - They find the body at <at deep>, the hornet cage at <at far> and the contract at <at side>.
      - They get past Voss’s hornets, and tell the Veiled Woman.
      showdown:
        begins: The party says the word “dead”, and the Veiled Woman turns. Voss opens his hatbox, and calls any smokers who are left.
        each-round: The swarm stings the speaker, unless a new proof is shown. The hornets attack whoever holds the next one.
        won: Show three proofs, one in each round, and name Voss. Smoke near the Veiled Woman wastes the round.
        lost: The bees decide that the party did it. They follow, one path behind, until told something better.
      pieces:
        veil:
          who: the Veiled Woman
          at: hub
          look: A beekeeper’s hat, gloves and gown, walking, and full of bees.
          text: She drifts <spot>, asking where she is.
          wants: to be told
          manner: Stings anyone who says “dead” without three proofs. She remembers that Voss brought her keeper a new glove.
          threat: {rank: 5}
          special: The whole swarm can settle on one person [harm 3 endure].
        rasa:
          who: Rasa
          at: near
          look: A girl in black, with her mouth tight shut.
          text: She sits <spot>.
          wants: the bees never to know
          manner: Found a sting mark on her mother, and hid the body. Bees starve themselves if they kill their keeper. She tells this only in smoke.
        voss:
          who: Dealer Voss
          at: side
          look: A plump, sympathetic man, with a buzzing hatbox.
          text: He is measuring things <spot>.
          wants: the hives
          manner: Hints that Rasa wanted her inheritance. He offers money [worth 2] to have the swarm smoked. Accused, he opens the box.
          threat: {rank: 2, armour: 1}
          special: The hatbox holds a hornet swarm [threat 3].
        men:
          who: Voss’s smokers
          at: far
          look: Three men in wicker masks, with smoke pots and billhooks.
          text: They are digging a hole <spot>.
          wants: no evidence
          manner: Attack anyone who sees what they are burying. Bees cannot get near them while their pots burn.
          threat: {rank: 2, number: 3}
      things:
      - at: deep
        text: The keeper lies <spot>, under flowers. The wound in her palm has no barb in it. A bee always leaves one.
        rumour: Rasa goes to <where> with flowers, when the bees are asleep.
        proof: yes
      - at: far
        text: A new glove lies <spot>, with a tiny cage sewn inside, and a dead hornet. Its label says Voss.
        rumour: Men have been digging at <where>, for something very small.
        proof: yes
      - at: side
        text: A bill of sale is hidden <nook>. It gives Voss the hives on the keeper’s death, and her signature is misspelled.
        rumour: The dealer keeps his papers at <where>.
        proof: yes
      uses:
      - A smoke pot and dried puffballs lie <nook>. They work on hornets too, and slowly on people [harm 0 endure].
      - A bear [threat 4] is robbing a hive <spot>. The bees have not been told.
      - A comb of royal jelly [worth 3] hangs <spot>. Its guards would give it to anyone who was said to be a queen.
      levers:
      - at: door
        text: Black ribbon and a door key lie <nook>, for the old rite. Told with these, the bees accept the death without proofs.
        snag: The teller must tie the ribbon on her, and be stung throughout [harm 2 endure]. Voss then gets the hives.
        rumour: The things for telling the bees were dropped at <where>.
      secrets:
      - at: near
        text: The keeper’s old husband sits <spot>, his memory gone. Each evening the Veiled Woman holds his hand, and he thinks that his wife is alive.
        out: Once told, the bees start to leave the clothes. An old man takes the empty glove, and asks his wife where she is going. The bees ask what to do.
        end: If the bees stay in the clothes for him, they make no honey, and Rasa goes hungry.
        rumour: An old man at <where> says that his wife is quite well.
      steps:
      - text: Voss goes to tell the bees that Rasa did it. The Veiled Woman starts looking for her.
        move: {voss: hub, veil: side}
      - text: The smokers go to burn the body, and lie in wait there with billhooks.
        move: {men: deep}
      - text: The Veiled Woman finds Rasa, and settles on her and anyone who shields her. Voss looses his hornets on the party.
        move: {veil: rasa}
      - text: Rasa dies. The swarm, no wiser, starts on the parish.
        move: {rasa: gone, veil: gone}
      gate:
        text: A curtain of bees hangs across this way [harm 2 endure]. They have been told that nobody may pass.
        ways: Tell them something better, smoke them, or go through wrapped and slow.
      wandering:
      - A hornet as long as a thumb [threat 2] is hunting whoever has touched a proof.
      - One bee lands on an ear, and asks whether there is any news.
      - A neighbour [threat 1], swollen with stings, means to burn every hive.
      errands:
      - goal: the bee who saw
        lead: One bee keeps flying in here, and coming back.
        text: The keeper’s oldest bee is caught <spot>, in the web of a huge spider [threat 3]. She saw the glove put on. Freed, she is worth two proofs.
      - goal: the hornets’ nest
        lead: A deep, ugly hum comes from within.
        text: Voss’s hornet nest hangs <spot> [threat 3], beside a row of little sewn cages, which are a proof. If the nest is burned, those in his hatbox desert him.
      ends:
      - If the bees learn the truth, Voss is found later, in wax. Rasa gives the party the year’s honey [worth 3].
      - If they are told that a bee did it, they are calm, and all dead by winter.
    - titles: [Long Live the Queen, His Majesty the Carter, A Crown That Stings]
      avoid: [catacombs, desert, glacier, hollow-tree, saltmine, sea-caves, skerries]
      shape: escort
      opening: Eighty thousand queenless bees have elected Cadwal, a passing carter. They adore him, but he has laid no eggs, and bees smother a queen who fails. Their real queen is caged in a breeder’s hat. Cadwal must be walked to her, slowly, wearing the whole swarm.
      hook: A heap of bees in the shape of a man speaks to you through closed teeth. He has until tonight to lay an egg. Get him to the real queen, without any sudden movements, and you can have his horse, his cart and what is in it.
      rule: The swarm attacks whatever Cadwal points at, and anything that startles him [harm 2 endure].
      rulings:
      - He is startled by any fight, fall or shout beside him, unless warned first.
      - While the swarm is away he can run, for a count of ten. Then it finds him.
      tick: whenever Cadwal is startled
      solution:
      - The party collects Cadwal from <at near>, and learns to aim him.
      - They walk him through the place on tiptoe, clearing each fright ahead, while the swarm-takers stalk them.
      - They hold a coronation, under attack.
      showdown:
        begins: Malouf sees Cadwal, and looses her hornets. Any swarm-takers who are left start beating the gong.
        each-round: The hornets attack Cadwal’s escort. If the gong sounds, the swarm stings everyone. Malouf backs ten feet away, holding her hat.
        won: Get the hat, by force, smoke or swap. Then Cadwal must stand calm for two rounds, with the queen on his nose.
        lost: They bag Cadwal, and the swarm follows the sack to <at deep>.
      pieces:
        cadwal:
          who: Cadwal
          at: near
          look: A man-shaped mound of bees, with two frightened eyes.
          text: He sits very still <spot>.
          wants: to abdicate
          manner: Walks at a shuffle, and does what he is told. He is afraid of dogs and heights, and mentions it too late.
        malouf:
          who: Breeder Malouf
          at: deep
          look: An elegant woman with a tiny golden cage in her hat.
          text: She lounges <spot>, among empty hives.
          wants: rare bees, and that swarm
          manner: Stole the queen to draw the swarm, and will have Cadwal killed to get it. She swaps anything for a rarity.
          threat: {rank: 2}
          special: Her hornets [threat 3] can hold off the whole swarm.
        men:
          who: the swarm-takers
          at: hub
          look: Four men in wicker armour, with a huge sack and a gong.
          text: They lie in wait <spot>.
          wants: Cadwal in a sack
          manner: Are proof against stings until their wicker is cut. They bang the gong to startle Cadwal, and bag him while the swarm is off.
          threat: {rank: 2, number: 4, armour: 1}
      uses:
      - A hen’s egg lies <nook>. Produced by Cadwal with ceremony, it puts off the next step, once.
      - A chained watchdog [threat 2] sleeps <spot>, and wakes up barking.
      - A bear [threat 4] sits <spot> on a pedlar’s pack [worth 2]. It fears nothing but bees.
      levers:
      - at: side
        text: Dried puffballs lie <nook>. Burned, they put hornets to sleep at once, and leave Malouf helpless.
        snag: They do the same to people [harm 1 endure]. If the smoke reaches Cadwal he falls over, and the swarm blames the party.
        rumour: The old keeper stored something smelly at <where>.
      - at: far
        text: A bumblebee dozes <nook>, gilded by some joker. Called an Imperial Golden, it would buy the queen.
        snag: The gilt comes off on Malouf’s fingers within a minute. Cadwal must be close enough by then.
        rumour: Something small and shiny is snoring at <where>.
      secrets:
      - at: side
        text: A dancing master sits <spot>, who reads bee. The swarm threw out their queen for a tyrant. They truly love Cadwal.
        out: As the queen is brought near, the bees spell out PLEASE NO in the air. They will stop asking for eggs, if Cadwal stays. He whimpers.
        end: If the queen is restored, Cadwal is free and the bees are slaves. Otherwise somebody must be queen for life.
        rumour: A man at <where> has been watching the bees dance, and crying.
      steps:
      - text: The swarm-takers come for Cadwal, banging their gong.
        move: {men: cadwal}
      - text: Malouf sends hornets ahead to startle him, and goes to fetch more.
        move: {malouf: far}
      - text: Malouf brings her hornets to Cadwal. The bees start to ball round him, and it gets very hot.
        move: {malouf: cadwal}
      - text: Cadwal is smothered. The bees consider the party.
        move: {cadwal: gone}
      gate:
        text: A single springy plank crosses a pit here [harm 2 dodge]. Cadwal will not like it.
        ways: Blindfold and lead him, widen the bridge, or send the swarm off and let him run.
      wandering:
      - A flock of bee-eaters [threat 1] dives at Cadwal, shrieking.
      - A cheerful friend of Cadwal’s comes up to slap him on the back.
      - A honey badger [threat 3] arrives, and does not care about stings.
      errands:
      - goal: a princess
        lead: A thin piping comes from within.
        text: A young queen is sealed in a comb <spot>, among wax moths and wasps [threat 2]. She is sweet-tempered, and the swarm would take her gladly in Cadwal’s place.
      - goal: the keeper’s suit
        lead: A shred of veil hangs at the way in.
        text: Two sting-proof suits hang <spot>, high over broken hive frames [harm 2 dodge]. Their wearers can ignore both bees and hornets.
      ends:
      - If Cadwal is freed, he hands over the cart, which is full of good mead [worth 3], and moves somewhere with no flowers.
      - If he dies, the swarm elects whichever of the party gave most orders.
    - titles: [The Sweetest Days, Honey for Strangers, What the Bees Took]
      avoid: [catacombs, desert, glacier, mountain-pass, saltmine, sea-caves]
      shape: heist
      opening: Beemaster Corvin has taught the bees here to gather happy memories instead of nectar. The honey sells for a fortune, and the neighbours no longer know their own children. This year’s crop is in one great jar, and a duchess’s steward has come to collect it.
      hook: A woman shows you a wedding ring that she cannot explain, and a small boy who keeps following her. The whole village is like this, since the hives came. The boy says that it is all in a big jar in there, and offers you his marbles.
      rule: A sting here takes away the last happy or useful thing that its victim learned. A taste of honey gives the eater somebody else’s memory.
      rulings:
      - Stung guards forget orders or faces. A bee can be carried in a box.
      - For each taste, the player names a homely skill. They have it until the next step.
      tick: whenever one of the party is stung
      solution:
      - The party catches bees, and stings or forges its way past the guards at <at hub>.
      - They empty Corvin’s hives with a decoy, and lift the great jar from <at deep>.
      - They carry it out, forgetting the plan as they go.
      showdown:
        begins: The jar takes two to carry. As it moves, Corvin whistles, and the steward comes to claim her goods.
        each-round: The carriers cross one path. The steward stabs at their hands. Any bees that Corvin still has sting one person, who forgets which way is out.
        won: Get the jar through <at door>. A spoonful of the right honey takes Corvin or the steward out of the chase.
        lost: The jar cracks. What is scraped up restores half of the village, and the party must say which half.
      pieces:
        corvin:
          who: Beemaster Corvin
          at: deep
          look: A gaunt, calm man with a silver whistle, and bees in his beard.
          text: He seals a jar as big as a child <spot>.
          wants: to feel nothing
          manner: Offers visitors tea, and has them stung until they forget why they came. He does not remember why he began.
          threat: {rank: 3}
          special: His whistle sends the swarm at one person [harm 2 resist].
        guards:
          who: the hive guards
          at: hub
          look: Four men with pikes, and instructions written all over their arms.
          text: They reread themselves <spot>.
          wants: to remember their orders
          manner: Attack anyone who is not on their arms. They believe whatever is written there, and have been stung too often to check the handwriting.
          threat: {rank: 2, number: 4, armour: 1}
        steward:
          who: the duchess’s steward
          at: near
          look: A fencer in black velvet, with a padded cart.
          text: She waits <spot>.
          wants: the jar, paid for
          manner: Is civil, and offers a reward [worth 2] for reports of thieves. She fights for the jar, unless given a taste of what it is.
          threat: {rank: 3, armour: 2}
          special: Her rapier goes for the hands of anyone carrying.
      uses:
      - A skep of drowsy bees stands <spot>. Thrown, it stings everyone in a location [harm 1 resist].
      - Three sample pots lie <nook> [worth 2], labelled Locksmith, Wrestler and First Kiss.
      - A mastiff [threat 3] is chained <spot>. Stung, it forgets that it was ever trained.
      levers:
      - at: far
        text: A woman of a hundred sits <spot>, happy all her life, and willing to spend it. Every bee would leave Corvin for her.
        snag: She must be carried to him. She loses ten years of memories for each minute that the theft takes.
        rumour: The bees have not yet found the old lady at <where>.
      - at: side
        text: The very first jar lies <nook>, labelled Mine. One spoonful reminds Corvin of his dead daughter, and he gives everything back.
        snag: He eats nothing that strangers offer. It must go in his tea, or be forced on him through the swarm.
        rumour: There is one jar at <where> that he never sells.
      secrets:
      - at: near
        text: An order book lies <nook>. Half of the jar is bought for a paupers’ hospital, where the dying are given one good day each.
        out: At the way out, a nurse is waiting with a spoon and an empty pot. Her dying paupers were promised a share. Each spoonful is somebody’s wedding.
        end: For each spoonful given, a pauper dies happy and a villager keeps a gap. They will ask who chose.
        rumour: A nurse has been asking at <where> about her order.
      steps:
      - text: The steward goes in to inspect the goods, and challenges anyone that she finds.
        move: {steward: deep}
      - text: The guards find a new order on their arms, which says KILL STRANGERS.
        move: {guards: side}
      - text: Corvin and the steward wheel the jar outward, behind a cloud of bees that stings all comers.
        move: {corvin: near, steward: near}
      - text: The honey is sold. Strangers will eat those lives on toast.
        move: {steward: gone}
      gate:
        text: A combination lock closes this way. Its number is in one of six pots, and five hold bees [harm 1 resist].
        ways: Listen to the pots, taste Locksmith, or break the lock noisily.
      wandering:
      - A stung knight [threat 3] remembers only that he was fighting somebody.
      - A bear [threat 4], full of honey, thinks that it is somebody’s mother.
      - A dozen foragers home in on whoever is most cheerful [harm 1 resist].
      errands:
      - goal: Corvin’s spare whistle
        lead: A child’s swing hangs at the way in.
        text: A silver whistle lies <spot>, on a small grave, inside a wild bees’ nest [threat 2]. Whoever blows it commands the swarm as well as Corvin does.
      - goal: the back way
        lead: Sticky wheel ruts lead in.
        text: A honey smuggler [threat 2] camps <spot>, with a padded barrow and an empty twin of the great jar. She lends both for one happy memory.
      ends:
      - If the jar comes home, the village eats it on bread, with some mix-ups. The woman gives her ring [worth 2], and the boy his marbles.
      - If the party sells it [worth 4], the boy goes on following his mother.
