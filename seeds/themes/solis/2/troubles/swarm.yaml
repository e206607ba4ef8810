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
      avoid: [bathhouse, caravanserai, catacombs, desert, fortress, glacier, hulk, kilns, library, lighthouse, mint, mountain-pass, observatory, playhouse, saltmine, sea-caves, skerries]
      shape: whodunnit
      opening: The woman who kept hives here is dead, and bees must always be told how. Nobody has told them, so they fill her empty clothes, and go about asking. Her daughter Rasa looks guilty, because she hid the body. The honey dealer Voss did it, with a hornet in a glove.
      hook: A neighbour whispers that the beekeeper is dead, and that her bees will kill the whole parish unless somebody tells them who did it. Further in, a woman in a bee veil is asking for her, in a thousand small voices. There is nobody in the veil.
      rule: Whatever is told to one bee here, all the bees believe at once, and act on.
      rulings:
      - Told that someone is an enemy, they sting [harm 2 endure]. Told that someone is lost, they lead the way there.
      - They believe whoever spoke last. Only a tale with three proofs stays told.
      - They will not enter smoke, even from a pipe.
      tick: when the bees are told to sting an innocent
      solution:
      - The party meets Rasa, the Veiled Woman and Voss, and everything points to Rasa.
      - They fight for the glove at <at far>, and find the body at <at deep> and the bill at <at side>.
      - They tell the bees, then save the hives from the neighbours.
      showdown:
        begins: The Veiled Woman asks the party, formally, how her keeper died. Voss strolls up to listen, puffing his pipe.
        each-round: Voss calls the last speaker a liar, and the bees sting them [harm 2 endure]. Once he is named, he opens his hatbox.
        won: Tell the bees who did it, and how, with three proofs. They take Voss as soon as somebody puts out his pipe.
        lost: The swarm kills whoever was blamed last. Voss sees that it is Rasa, and gets the hives.
        after: Eight neighbours [threat 1], swollen with stings, have brought torches to burn the hives at <at far>. If any bee hears of it, the swarm will kill all eight. Disarm them or send them home, without once saying why.
      pieces:
        veil:
          who: the Veiled Woman
          at: hub
          look: A beekeeper’s hat, gloves and gown, walking, and full of bees.
          text: She drifts <spot>, asking for her keeper.
          wants: to be told
          manner: Attacks anyone who says “dead” without proofs. She remembers that Rasa brought her keeper a new glove.
          threat: {rank: 5}
          special: The whole swarm can settle on one person [harm 3 endure].
        rasa:
          who: Rasa
          at: near
          look: A girl in black, with earth under her nails.
          text: She sits <spot>.
          wants: the bees never to know
          manner: Hid the body, thinking that a bee did it. She talks only in smoke, where no bee can hear. Shown the glove’s cage, she says that Voss gave it to her.
        voss:
          who: Dealer Voss
          at: side
          look: A plump, sympathetic man, with a pipe and a hatbox.
          text: He is arranging a wreath <spot>.
          wants: the hives
          manner: Regrets that Rasa quarrelled with her mother. Accused early, he looks hurt, and fetches the smokers.
          threat: {rank: 2, armour: 1}
          special: The hatbox holds a hornet swarm [threat 3].
        men:
          who: the smokers
          at: far
          look: Three men in wicker masks, with smoke pots and billhooks.
          text: They are digging a hole <spot>.
          wants: no evidence
          manner: Work for Voss, and attack anyone who sees the glove. Beaten, they show orders that he has signed “Rassa”.
          threat: {rank: 2, number: 3}
      things:
      - at: deep
        text: The keeper’s body lies <spot>, under flowers. The sting in her palm has no barb. A bee always leaves one.
        rumour: Rasa goes to <where> with flowers, when the bees are asleep.
        proof: yes
      - at: far
        text: A new glove lies <spot>, with a tiny cage sewn inside, and a dead hornet.
        rumour: Men have been digging a grave at <where>, for something very small.
        proof: yes
      - at: side
        text: A bill of sale is hidden <nook>. It gives Voss the hives. He forged Rasa’s signature, and misspelled it “Rassa”.
        rumour: The dealer keeps his papers at <where>.
        proof: yes
      uses:
      - A smoke pot lies <nook>. It keeps bees off for one scene, but enrages hornets.
      - A bear [threat 4] is robbing a hive <spot>. The bees have not been told.
      - A comb of royal jelly [worth 3] hangs <spot>. Its guards would give it to anyone who was said to be a queen.
      levers:
      - at: door
        text: Black ribbon lies <nook>, for the old rite. The bees never sting its wearer.
        snag: Only Rasa can tie it, once she knows that no bee was to blame.
        rumour: The things for telling the bees were dropped at <where>.
      secrets:
      - at: near
        text: The keeper’s old husband sits <spot>, his memory gone. Each evening the Veiled Woman holds his hand, and he thinks that his wife is alive.
        out: The bees start to leave the clothes. An old man takes the empty sleeve, and asks his wife where she is going. Tell them to stay for him, or to go?
        when: after
        end: If the bees stay in the clothes for him, they make no honey, and Rasa goes hungry.
        rumour: An old man at <where> says that his wife is quite well.
      steps:
      - text: Voss slips off to tell the bees that Rasa did it. The Veiled Woman starts searching.
        move: {voss: hub, veil: side}
      - text: The smokers go to build a pyre for the body, and lie in wait there.
        move: {men: deep}
      - text: The Veiled Woman settles on Rasa, and on anyone who shields her.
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
        text: The keeper’s oldest bee is caught <spot>, in the web of a huge spider [threat 3]. She saw Voss sew the glove. Freed, she counts as a proof.
      - goal: the hornets’ nest
        lead: A deep, ugly hum comes from within.
        text: Voss’s hornet nest hangs <spot> [threat 3], beside a row of little sewn cages, which are a proof. If the nest is burned, those in his hatbox desert him.
      ends:
      - If the bees learn the truth, Voss is found later, in wax. Rasa gives the party the year’s honey [worth 3].
      - If they are told that a bee did it, they are calm, and all dead by winter.
    - titles: [Long Live the Queen, His Majesty the Carter, A Crown That Stings]
      scale: place
      avoid: [bathhouse, catacombs, glacier, hollow-tree, hulk, kilns, library, lighthouse, mint, playhouse, saltmine, sea-caves]
      shape: escort
      opening: Eighty thousand queenless bees have elected Cadwal, a passing carter. They adore him, but he has laid no eggs, and bees smother a queen who fails. Their real queen is caged in the hat of Malouf, who breeds bees here. Cadwal must be walked to her, slowly, wearing the whole swarm.
      hook: A heap of bees in the shape of a man speaks to you through closed teeth. He has until tonight to lay an egg. Get him to the real queen, without any sudden movements, and you can have his horse, his cart and what is in it.
      rule: The swarm stings whatever Cadwal points at [harm 2 endure], and when startled he points at one of the party.
      rulings:
      - Any sudden noise, slap or stumble startles him.
      - With his ears stopped, he hears neither gongs nor orders.
      - Stings do nothing to wicker or hornets.
      - Smoke, water and running never rid him of the bees.
      tick: when Cadwal is left alone
      solution:
      - The party learns to aim Cadwal, at <at door>, and scouts his road.
      - They smoke the hornets at <at side>, and sell Malouf the bumblebee from <at far>.
      - They tiptoe him to <at deep>, and put down a rebellion.
      showdown:
        begins: Cadwal stands up, very slowly, and starts from <at door>. Malouf wants the swarm without him, and looses her hornets.
        each-round: 'The hornets attack his escort. Each room adds the next fright: the swarm-takers with gong and sack, a loose stone underfoot, then a yapping dog.'
        won: Get Cadwal within arm’s length of Malouf’s hat, at <at deep>. The bees chew the cage open.
        lost: Cadwal falls or is bagged, and the bees smother him. Malouf collects the swarm.
        after: Half of the bees reject the result, and elect Cadwal’s horse [threat 3]. It bolts to <at hub>, and they sting whatever it looks at. Blindfold it, and lead it to the cart outside <at door>, where mead pacifies them.
      pieces:
        cadwal:
          who: Cadwal
          at: door
          look: A man-shaped mound of bees, with two frightened eyes.
          text: He sits very still <spot>.
          wants: to abdicate
          manner: Waits until told that the road is safe. He mentions his fear of dogs too late.
        malouf:
          who: Breeder Malouf
          at: deep
          look: An elegant woman with a tiny golden cage in her hat.
          text: She lounges <spot>, among empty hives.
          wants: rare bees, and that swarm
          manner: Stole the queen to draw the swarm, and wants it delivered in a sack. She will not sell.
          threat: {rank: 3}
          special: Her hornets [threat 3] fly from their nest at anyone who touches the hat.
        men:
          who: the swarm-takers
          at: hub
          look: Four men in wicker armour, with a huge sack and a gong.
          text: They crouch <spot>, creaking.
          wants: Cadwal in a sack
          manner: Bang the gong, and bag Cadwal in the confusion. One good cut opens a man’s wicker.
          threat: {rank: 2, number: 4, armour: 1}
      uses:
      - A hen’s egg lies <nook>. If Cadwal pretends to have laid it, the clock’s next step is delayed.
      - A chained watchdog [threat 2] sleeps <spot>, and wakes up barking.
      - A bear [threat 4] sits <spot> on a pedlar’s pack [worth 2]. It fears nothing but bees.
      levers:
      - at: side
        text: Malouf’s hornets nest <spot>, beside dried puffballs. Smoked with those, they sleep all night.
        snag: Whoever does it gets a lungful [harm 1 endure], and one cough wakes the nest.
        rumour: There is an ugly hum at <where>.
      - at: far
        text: A bumblebee dozes <nook>, gilded by some joker. Malouf would think it a rare breed, and call off her swarm-takers in exchange.
        snag: The gilt comes off if she is allowed to handle it.
        rumour: Something small and shiny is snoring at <where>.
      secrets:
      - at: side
        text: A dancing master sits <spot>, reading the bees’ dances. They call their stolen queen a tyrant, and truly love Cadwal.
        out: Before the queen can be crowned, the bees spell PLEASE NO in the air. They will never mention eggs again. Cadwal whimpers. Crown the tyrant, or leave him king?
        when: after
        end: If she is crowned, the bees are slaves. Otherwise Cadwal reigns for life, and never sneezes again.
        rumour: A man at <where> has been watching the bees dance, and crying.
      steps:
      - text: The swarm-takers creep nearer, and practise their sack on one of the party.
        move: {men: near}
      - text: A stray hornet stings one of the party [harm 1 endure]. The swarm-takers go to lay a tripwire at <at far>.
        move: {men: far}
      - text: The swarm-takers come for Cadwal. The bees start to ball round him, and it gets very hot.
        move: {men: cadwal}
      - text: Cadwal is smothered. The bees consider the party.
        move: {cadwal: gone}
      gate:
        text: A single springy plank crosses a pit here [harm 2 dodge]. Cadwal will not like it.
        ways: Blindfold and lead him, widen the bridge, or slide him over on something.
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
      - If Cadwal lives, he hands over his cart, which is full of good mead [worth 3].
      - If he dies, the swarm elects whichever of the party gave most orders.
    - titles: [The Sweetest Days, Honey for Strangers, What the Bees Took]
      scale: place
      avoid: [bathhouse, caravanserai, catacombs, fortress, glacier, hulk, kilns, library, lighthouse, mint, playhouse, saltmine, sea-caves]
      shape: heist
      opening: Beemaster Corvin has moved his hives here, and taught the bees to gather happy memories instead of nectar. The honey sells for a fortune, and the neighbours no longer know their own children. This year’s crop is in one great jar, and a duchess’s steward has come to collect it.
      hook: A woman shows you a wedding ring that she cannot explain, and a small boy who keeps following her. The whole village is like this, since the hives came. The boy says that it is all in a big jar in there, and offers you his marbles.
      rule: A sting here wipes out its victim’s last five minutes, and a taste of honey gives the eater somebody else’s memory.
      rulings:
      - The stung lose a round [harm 1 resist], but still want what they wanted. A bee can be thrown, as an attack.
      - A taste gives one homely skill, which the player names. The next taste replaces it.
      - Every location has bees, and a smear of honey.
      tick: when an alarm is raised
      solution:
      - The party catches bees, sounds out the steward, and stings or forges its way past the guards.
      - They visit the old woman at <at far>, and find Corvin’s own pot at <at side>.
      - They steal the jar, then catch a boy who is forty people.
      showdown:
        begins: Corvin pours tea for the party and the steward, with his back to the great jar. It takes two to lift.
        each-round: Corvin or the steward glances round. Whoever sees anything wrong attacks, with swarm or rapier, and then shouts for the guards unless stung first.
        won: Get the jar out through <at door>, and sting anyone who sees it go, so that they forget.
        lost: The jar breaks in the struggle, and the village’s memories soak away for good.
        after: The small boy has licked up the drips, and is now forty people. He has run to <at far>, and fights like the village wrestler [threat 3]. Pin him unhurt, and apply a bee. One sting makes him himself again.
      pieces:
        corvin:
          who: Beemaster Corvin
          at: deep
          look: A gaunt, calm man with a silver whistle, and bees in his beard.
          text: He seals a jar as big as a child <spot>.
          wants: to feel nothing
          manner: Offers visitors tea, and whistles if they near the jar. Reproaches mean nothing to him. He does not remember why he began.
          threat: {rank: 3}
          special: His whistle sends the swarm at one person [harm 2 resist].
        guards:
          who: the hive guards
          at: hub
          look: Four men with pikes, and instructions written all over their arms.
          text: They reread themselves <spot>.
          wants: to remember their orders
          manner: Attack anyone whose name is not on their arms. They believe whatever is written there, in any handwriting.
          threat: {rank: 2, number: 4, armour: 1}
        steward:
          who: the duchess’s steward
          at: near
          look: A fencer in black velvet, with a padded cart.
          text: She waits <spot>.
          wants: the jar, paid for
          manner: Is civil, and offers a reward [worth 2] for reports of thieves. She knows what the honey is, and fights for it.
          threat: {rank: 3, armour: 2}
          special: Her rapier goes for the hands.
      uses:
      - A skep of drowsy bees stands <spot>. Thrown, it stings everyone in a location.
      - Three sample pots lie <nook> [worth 2], labelled Locksmith, Wrestler and First Kiss.
      - A mastiff [threat 3] is chained <spot>. Stung, it forgets that it was ever trained.
      levers:
      - at: far
        text: A woman of a hundred sits <spot>, happy all her life. Asked to reminisce, she draws the swarm here, and Corvin’s whistle brings nothing.
        snag: She is willing, but loses every memory unless somebody runs back to hush her after the theft.
        rumour: The bees have not yet found the old lady at <where>.
      - at: side
        text: A little honey pot lies <nook>, labelled Mine. One spoonful reminds Corvin of his dead daughter, and he notices nothing else.
        snag: He eats nothing that strangers offer, so it must go in his tea.
        rumour: There is one pot at <where> that Corvin never sells.
      secrets:
      - at: near
        text: An order book lies <nook>. Half of the jar is bought for a paupers’ hospital, where the dying are given one good day each.
        out: Outside, a nurse waits with a spoon. Her dying paupers were promised one good day each, and each spoonful is somebody’s wedding. Fill her pot, or send her away?
        when: after
        end: For each spoonful given, a pauper dies happy and a villager keeps a gap. They will ask who chose.
        rumour: A nurse has been asking at <where> about her order.
      steps:
      - text: The steward goes in to inspect the goods, and challenges anyone that she finds.
        move: {steward: deep}
      - text: The guards find a new order on their arms, which says KILL STRANGERS.
        move: {guards: side}
      - text: Corvin and the steward wheel the jar outward, behind a cloud of bees that stings all comers.
        move: {corvin: hub, steward: hub}
      - text: The honey is sold. Strangers will eat those lives on toast.
        move: {steward: gone}
      gate:
        text: A locked gate closes this way. Its key is in one of six pots, and the others hold bees [harm 1 resist].
        ways: Listen to the pots, taste honey for a locksmith’s skill, or break the lock noisily.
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
