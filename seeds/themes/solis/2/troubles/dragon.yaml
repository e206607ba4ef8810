troubles:
  dragon:
    about: A young dragon, and the people round it.
    signs:
    - A dragon’s milk tooth lies <nook>, too hot to pocket.
    - Scorch marks <spot> show somebody practising, and slowly improving.
    - Three buttons and a spoon are arranged <nook>, as a beginner’s hoard.
    - An anvil <spot> has been used for teething.
    - Shed scales have collected <nook>, soft as fingernails and perfectly fireproof.
    - A long skid ends <spot>, where a landing went wrong.
    - Smoke rings hang <spot>, solid enough to carry a hat.
    - Eggshell is stowed <nook>. Any liquid poured into it boils at once.
    - Buckets of sand stand ready <spot>. The nearest has turned to glass.
    - A picture book lies <nook>, with the knight bitten out of every page.
    - Cats lie heaped <spot>, where something very warm once took a nap.
    - Height marks climb a charred post <spot>, dated hours apart.
    - Hidden <nook> is a blacksmith’s glove, with a feeding bottle fused to it.
    - A slate <spot> bears a young dragon’s first riddle. The answer is plainly Sheep.
    - A potted dragon’s ember waits <nook>. It will light a lantern for a year.
    - A scarecrow in a saucepan lies <spot>, pounced on many times.
    spread:
    - The young dragon hatched here, before anyone had reason to fear <foe>, and buried its first treasures in several obvious places.
    - Small sooty footprints lead from here towards <want>, and whatever was being dragged along did not get far.
    - People have been hiding their gold in this place since they heard about <foe>, and some have forgotten exactly where.
    - This place is warm to the touch from the dragon’s last visit. Treasure hunters have been asking <want> the way.
    - A dragon scholar followed the affair of <foe> from here, at what she had calculated to be a safe distance. She left running.
    - The dragon first tried its wings here, before things went wrong for <want>, and every crash shook something valuable loose.
    wandering:
    - A sheep trots by, shorn on one side and gently smoking.
    - Volunteer firemen, exhausted, beat you with brooms as a precaution.
    - An apothecary with tweezers is gathering scales, and accuses you of poaching.
    - A boy with a wooden sword has run away to fight the dragon.
    plots:
    - titles: [Keeping Her Warm, A Hoard of One, The Charcoal Burner’s Child]
      avoid: [ashlands, bathhouse, desert, glacier, kilns, library, lighthouse, saltmine, watermill]
      shape: escort
      opening: Old Devika, who raised a dragon, died here on Sunday. It thinks that she is only cold, and tries a little harder every hour to warm her. Her son wants the body for burial. He has also hired a slayer, who is waiting for the dragon to uncurl.
      hook: A man with a shroud and no eyebrows asks for help. His mother’s pet dragon will not give up her body, and is getting hotter. By tonight it will fire the whole district. Bring her out to him, and have her savings.
      rule: The dragon goes to whatever is coldest and most pitiful, and curls round it. Shivering draws it from one path away.
      rulings:
      - It drops what it was holding. Being warmed by it burns [harm 2 endure], unless one is soaked.
      - It breathes fire at anyone who says “dead”.
      tick: whenever the dragon is hurt
      solution:
      - The party soaks itself, and coaxes the dragon off Devika, at <at deep>, with something cold.
      - They carry her towards <at door>, laying shivering decoys as fire follows them.
      - The dragon catches up, and so does the slayer.
      showdown:
        begins: Before the body is out, the dragon lands in front of it, white hot. Brannoch and her beaters close in behind.
        each-round: The dragon breathes, unless it has someone cold to curl round. Brannoch spears it or its defender. Each wound makes it breathe at once.
        won: Read it the story, which takes three rounds in its coils, or cool it and give it the lamb. Or help Brannoch to kill it.
        lost: It snatches Devika back, and flies to <at deep>, setting fire to each path.
      pieces:
        dragon:
          who: the dragon
          at: deep
          look: A pony-sized dragon, glowing like a stove, wrapped round an old woman.
          text: It rocks her <spot>, and breathes on her hands.
          wants: her to wake up
          manner: Understands speech as a child of four does. It chases whoever has the body, and burns them if nothing colder is near.
          threat: {rank: 4, armour: 2}
          special: Its breath fills the whole location [harm 3 dodge].
        slayer:
          who: Brannoch the slayer
          at: hub
          look: A woman in wet leather, with a twelve-foot spear and three beaters [threat 1].
          text: She soaks her cloak <spot>.
          wants: the dragon’s heart
          manner: Follows the party, and strikes when the dragon uncurls. Her first thrust only enrages it. She fights anyone who interferes, unless Ishaan cancels the job.
          threat: {rank: 3, armour: 2}
        son:
          who: Ishaan
          at: door
          look: A blistered man holding a shroud.
          text: He waits <spot>.
          wants: to bury his mother
          manner: Says that his mother was writing something for the dragon. He is jealous of it, and admits to hiring Brannoch if asked.
      uses:
      - A butt of icy water stands <spot>. Whoever ducks in it is soaked and shivering.
      - A block of ice lies <nook>, in straw. Dressed in a shawl, it would hold the dragon until it melted.
      - Barrels of lamp oil sweat <spot>. One breath would set them off [harm 3 dodge].
      levers:
      - at: side
        text: Devika left a bedtime story <nook>, to explain her death. If the dragon hears it through, it understands, and cools.
        snag: It listens only while curled round the reader. The last page has the word “dead” in it, and needs rewording.
        rumour: The old woman sat up late at <where>, writing with a lot of pictures.
      - at: far
        text: An orphaned lamb shivers <spot>. The dragon would leave Devika for good, to raise something living.
        snag: Three wolves [threat 2] have it surrounded. The dragon must be cooled with water first, or it will roast it.
        rumour: Something small has been bleating at <where>.
      secrets:
      - at: near
        text: Devika’s will lies <nook>. She asks to be cremated by the dragon, and not buried. Ishaan has crossed that out.
        out: As the body reaches the way out, a neighbour runs up with Devika’s wish to be burned by her dragon. Ishaan believes that would damn her, and will not pay.
        end: If she is burned, the dragon is at peace, and leaves the party a scale [worth 3]. If buried, it lies on the grave.
        rumour: There was a quarrel over a paper at <where>.
      steps:
      - text: The dragon carries Devika off to look for blankets, leaving fires behind it.
        move: {dragon: side}
      - text: Brannoch’s beaters throw water on the dragon. Scalding steam rolls down every path [harm 1 endure].
        move: {slayer: far}
      - text: Brannoch spears the dragon, and only wounds it. It burns everyone that it can see.
        move: {slayer: dragon}
      - text: The dragon gives Devika all its fire at once. Nothing within a mile is left.
        move: {dragon: gone, slayer: gone, son: gone}
      gate:
        text: The dragon has heaped bedding across this way, and it is well alight [harm 2 dodge].
        ways: Go through soaked, rake it aside with something long, or smother it.
      wandering:
      - Two fire salamanders [threat 2], drawn by the heat, want to climb into someone’s clothes.
      - A gust of scalding steam comes down the path [harm 1 endure].
      - A beater [threat 1] runs by with his hat on fire, screaming the forbidden word.
      errands:
      - goal: Devika’s oven gloves
        lead: A scorched apron hangs at the way in.
        text: Devika’s dragon-proof coat and gloves hang <spot>, with a fire wasps’ nest [threat 2] in the sleeve. Their wearer cannot be burned, and smells like her. The dragon obeys them.
      - goal: the dragon’s mother
        lead: Very large claw marks go in, and they are fresh.
        text: A wild dragon [threat 5] lies <spot>, looking for an egg that she lost nine years ago. She eats liars. Told the truth, she comes at the next step, and takes her child home.
      ends:
      - If Devika is brought out, Ishaan hands over her savings [worth 3]. If the dragon lives, it thinks that the party look cold.
      - If Brannoch kills it, she sells the heart, and Ishaan finds that he feels no better.
    - titles: [The Empty Skin, First Moult, What Crawled Off]
      avoid: [ashlands, bathhouse, desert, kilns, library, lighthouse, saltmine, watermill]
      shape: hunter
      opening: A young dragon has shed its first skin here. The skin got up, kept the fire, and is looking for somebody to go inside it. It cannot be killed, only burst or emptied. The dragonet is freezing without its fire, and three pilgrims are hiding from the skin.
      hook: Something pink and the size of a calf is crying by the road, and says that it is a dragon. Its skin has run off with its fire. It promises a hundred years’ friendship for getting the fire back, and mentions that some pilgrims went in earlier.
      rule: The skin hunts by warmth. It goes for the warmest thing in sight, and swallows it. It cannot see anyone who is colder than a torch nearby.
      rulings:
      - Someone swallowed cooks [harm 2 endure], and is spat out for anything warmer.
      - It cannot grip grease. A greased person climbs in and out freely.
      tick: whenever the party lights a fire
      solution:
      - The party creeps through the place, cold and muddy, while the skin hunts.
      - They find the pilgrims at <at deep>, and lead them away behind decoy fires.
      - They bait a trap, and somebody goes inside.
      showdown:
        begins: The skin drops from above onto the warmest thing present. If that is bait, the party has the first round free.
        each-round: It cooks whoever is inside, and breathes fire at one person outside. Its tail knocks over the nearest flame.
        won: Keep the dummy hottest for three rounds, and it bursts. A greased crawler needs two rounds to reach the coal, and one to get out.
        lost: It flies off to <at deep> with whoever it has swallowed. They can last until the next step.
      pieces:
        skin:
          who: the skin
          at: hub
          look: An empty dragon, thin as paper, lit from within like a lantern.
          text: It noses about <spot>, rustling.
          wants: somebody inside it
          manner: Does not speak or bargain. Blades pass through, and the slits close. Its fire is a coal the size of an egg, at the tail end.
          threat: {rank: 5}
          special: It breathes fire at anything that stabs it [harm 2 dodge].
        dragonet:
          who: the dragonet
          at: door
          look: A pink, soft, shivering thing with enormous eyes.
          text: It huddles <spot>.
          wants: its fire
          manner: Explains how the skin hunts. It is very sweet, and changes the subject when asked what it did with the fire before.
          threat: {rank: 1}
        pilgrims:
          who: the pilgrims
          at: deep
          look: Three people plastered in cold mud. One is flushed with fever.
          text: They lie <spot>, not daring to move.
          wants: to get out uncooked
          manner: Follow anyone with a plan. The feverish one, Osk, is warmer than any torch unless kept wet, and must be carried.
      uses:
      - A brazier and a sack of charcoal stand <spot>. Lit, it holds the skin until the next step.
      - A trough of cold slime lies <spot>. A coat of it hides a person until they run or fight.
      - A cooked knight lies <spot>, in armour [worth 2] that is still hot enough to burn [harm 1 dodge], and to draw the skin.
      levers:
      - at: far
        text: A tailor’s dummy stands <spot>, built for a very stout mayor. The skin would split in getting it on.
        snag: It must be made warmer than anything near, and takes two to carry. The skin bursts in flames [harm 2 dodge].
        rumour: A tailor abandoned his biggest order at <where>.
      - at: side
        text: A crock of goose fat lies <nook>. A greased volunteer could crawl down the skin, and bring out the coal.
        snag: The crawl still burns [harm 2 endure], and the others must hold the tail straight. The coal needs a pot or tongs.
        rumour: It smells of roast goose at <where>.
      secrets:
      - at: near
        text: A burned shepherd lies <spot>. The dragonet torched his village for fun, he says. It has been sweet only since it lost the fire.
        out: As the coal is brought out, a burned shepherd limps up and tells what the dragonet did to his village. It weeps that it will die of cold by winter.
        end: Given the fire, it keeps its word to the party, and burns other people. Denied it, it needs a stove for life.
        rumour: Somebody at <where> flinches at the word dragon.
      steps:
      - text: The skin goes prowling, and makes for the party’s lantern.
        move: {skin: side}
      - text: The pilgrims’ mud dries. They make a run for it, and the skin turns after them.
        move: {pilgrims: far, skin: deep}
      - text: The skin swallows Osk, and flies at anyone who tries to pull him out.
        move: {skin: pilgrims}
      - text: The skin closes on Osk for good, and takes to the air. The dragonet stops shivering.
        move: {skin: gone, dragonet: gone}
      gate:
        text: The skin has melted this way shut with a plug of slag, still glowing [harm 2 endure].
        ways: Crack it with cold water, lure the skin into melting it again, or dig round.
      wandering:
      - A shed claw-skin [threat 2] scuttles up like a glove, wanting a hand.
      - The eyelids [threat 1] flap past together, and clamp over the warmest face.
      - A hot, dry wind blows. The skin is one path away, and coming.
      errands:
      - goal: the last moult
        lead: Old scales, big as plates, pave the way in.
        text: An elder dragon’s cast skin lies <spot>, long dead, with scorpions [threat 2] in it. A cloak cut from it hides all warmth, and is proof against fire.
      - goal: a gentler fire
        lead: A small, steady light shows within.
        text: A hermit’s hearth burns <spot>, tended by her bear [threat 3]. She gives an ember to anyone who chops her wood. It would keep the dragonet alive, but never let it breathe flame.
      ends:
      - If the pilgrims get out, they give the party their offering [worth 2]. The coal [worth 4] never cools.
      - If the skin flies, it has Osk’s voice, and asks for help as it burns things.
    - titles: [Compound Interest, The Bank of Little Ruin, A Growing Concern]
      avoid: [desert, mountain-pass, old-forest]
      shape: heist
      opening: A dragon grows to fit its hoard. Banker Mendonca keeps the county’s savings here under a small one, Farthing, who wants to stay small. Tonight the royal treasury arrives, and will make her a mile long and mindless. Her hoard must be gone by then.
      hook: A note reaches you, scorched at the edges. “Please rob me. I am the dragon at Mendonca’s bank, and if I get any bigger I shall forget not to eat people. You may keep what you can carry. Yours, Farthing.”
      rule: Any scaled creature here grows to fit the gold that it sits on, at once, and shrinks when the gold is taken away.
      rulings:
      - A purse makes a lizard dog-sized [threat 2]. A chest makes it horse-sized [threat 4].
      - The bigger it gets, the less it remembers its friends.
      tick: whenever an alarm is raised
      solution:
      - The party opens an account, takes Mendonca’s tour, and whispers with Farthing at <at deep>.
      - They work out how to move forty chests, and who can be fooled into carrying them.
      - They empty the hoard from under a dragon who cannot help biting.
      showdown:
        begins: As the first chest moves, Mendonca sounds the alarm, and drops his gecko on the cushion. The tellers arrive next round.
        each-round: The gecko and the tellers attack. Farthing snaps at one thief, unless blindfolded. She drops a rank for each round of carrying.
        won: Keep a crowd carrying for three rounds, or the party alone for six. Snatching the cushion shrinks the gecko.
        lost: The party is locked in with Farthing, who is very sorry, and getting hungrier.
      pieces:
        dragon:
          who: Farthing
          at: deep
          look: A dragon as big as a barn, trying to hold her stomach in.
          text: She lies <spot>, on forty chests.
          wants: to be cat-sized again
          manner: Is friendly, but cannot help snapping at anyone she sees taking gold. She suggests a blindfold. She lets depositors withdraw their own.
          threat: {rank: 4, armour: 2}
          special: Her sneeze is fire [harm 3 dodge].
        banker:
          who: Banker Mendonca
          at: near
          look: A neat man with a gold-stuffed cushion, and a gecko on his shoulder.
          text: He receives depositors <spot>.
          wants: the biggest dragon in the world
          manner: Gives customers a tour, and has critics seized. He pays out rather than be shamed before a crowd.
          threat: {rank: 2}
          special: He drops the gecko on the cushion, making a monster [threat 4].
        tellers:
          who: the tellers
          at: hub
          look: Five clerks in breastplates, with crossbows chained to their desks.
          text: They count coins <spot>.
          wants: everything signed for
          manner: Pass anyone with a passbook or an auditor’s gown, and weigh them going in and out. They shoot anyone who has gained.
          threat: {rank: 2, number: 5, armour: 1}
      uses:
      - A jar of newts stands <nook>. They are grateful to whoever lets them out.
      - A grass snake has found a dropped purse [worth 2] <spot>, and is twenty feet long [threat 3].
      - A dead depositor’s passbook lies <spot>, in a mantrap [harm 2 dodge].
      levers:
      - at: side
        text: The county’s worst gossip sits <spot>. One hint that the bank is failing, and every saver comes running for their chest.
        snag: She wants something that looks like evidence. The stampede tramples anyone in the way [harm 2 dodge], and the tellers shoot.
        rumour: A woman at <where> is short of things to tell people.
      - at: far
        text: The true books lie <nook>, with an auditor’s gown. Read aloud to the tellers, they close the bank, and every chest is carried out.
        snag: A tortoise guards them, on a gold plate [threat 3 armour 2]. Mendonca will kill to stop the reading.
        rumour: The real accounts are done at <where>, after dark.
      secrets:
      - at: near
        text: A royal letter lies <nook>. An old dragon, Gorm, will attack in spring. Mendonca is growing Farthing on the king’s orders, as the only defence.
        out: Once he is losing, Mendonca shows the king’s letter. Without a huge Farthing, nothing will stop the dragon Gorm in spring. Farthing says that she would rather not.
        end: If Farthing shrinks, somebody must go and rob Gorm before spring. The king knows just the people.
        rumour: A king’s messenger left something at <where>.
      steps:
      - text: The first royal chest arrives. Mendonca takes it in, and Farthing forgets the party’s names.
        move: {banker: deep}
      - text: The tellers sweep the place, and shoot at anyone without a passbook.
        move: {tellers: side}
      - text: Farthing, hungry, drags her hoard out and eats whoever is nearest. The tellers run for the way in.
        move: {dragon: hub, tellers: door}
      - text: The treasury is tipped under her. She grows a mile long, and forgets everyone she liked.
        move: {dragon: gone, banker: gone}
      gate:
        text: A crocodile [threat 4] exactly fills this way, lying on a gold brick [worth 2].
        ways: Hook the brick out, add gold until it is stuck fast, or lure it off with more.
      wandering:
      - A teller [threat 2] walks a lizard on a lead, with a purse ready.
      - A goldfish [threat 3] has swallowed a sovereign, and is coming overland.
      - Three rival robbers [threat 2] ask whether the party got a note too.
      errands:
      - goal: the royal wagon
        lead: Deep wheel ruts turn in here.
        text: The treasury wagon rests <spot>, with six guards [threat 2 armour 2] who have lost their way. Misdirected or delayed, they set the clock back one step.
      - goal: Farthing’s first coin
        lead: Tiny claw marks go in, years old.
        text: A farthing lies <spot>, under a jealous toad-lizard [threat 2]. It was her first hoard. She would climb off all the rest to sit on it again.
      ends:
      - If Farthing ends small, she rides in somebody’s hood and lights their pipe. Each robber keeps one sack [worth 2].
      - If she grows, she eats the bank, then Gorm, then the county.
