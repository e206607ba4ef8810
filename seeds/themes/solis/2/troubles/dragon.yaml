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
      avoid: [ashlands, bathhouse, desert, glacier, kilns, library, lighthouse, mint, saltmine, watermill]
      shape: escort
      opening: Old Devika lived here, where nobody minded her dragon, and died on Sunday. The dragon thinks that she is only cold, and tries harder every hour to warm her. Her son Ishaan wants the body for burial. He has also hired a slayer, who is waiting for the dragon to uncurl.
      hook: A man with a shroud and no eyebrows asks for help. His mother’s pet dragon will not give up her body, and is getting hotter. By tonight it will fire the whole district. Bring her out to him, and have her savings.
      rule: The dragon drops whatever it holds, to curl round anyone who shivers.
      rulings:
      - Pretending works, and so does anything cold in a shawl.
      - Its hug burns [harm 2 endure], unless one is soaked. One hug dries anybody.
      - A decoy buys one location’s start. Then it follows Devika again.
      - Hurt, or hearing the word “dead”, it breathes fire.
      tick: whenever the dragon is hurt
      solution:
      - The party meets Ishaan at <at door>, and finds Brannoch soaking her cloak at <at hub>.
      - They read the dragon its story, and wreck Brannoch’s trap.
      - They run Devika out behind decoys, then save Ishaan from the fire.
      showdown:
        begins: When Devika is carried off, the dragon comes after her, white hot. Brannoch wants the body as bait.
        each-round: "Play one trouble: the dragon hugs a bearer, burning bedding falls [harm 2 dodge], then Brannoch bars the way."
        won: Get the body to Ishaan, at <at door>. Seeing her shrouded, the dragon understands, and cools.
        lost: If the dragon regains her, it looses all its fire [harm 3 dodge]. There is nothing left to bury, and Ishaan pays nothing.
        after: Ishaan runs to <at deep> for his mother’s savings, and is trapped by fire [harm 2 dodge] and two salamanders [threat 2]. Get him out. The dragon would shield him, but he is too proud to shiver.
      pieces:
        dragon:
          who: the dragon
          at: deep
          look: A pony-sized dragon, glowing like a stove, wrapped round an old woman.
          text: It rocks her <spot>, and breathes on her hands.
          wants: her to wake up
          manner: Understands speech as a child of four does, and loves a story.
          threat: {rank: 4, armour: 2}
          special: Its breath fills the whole location [harm 3 dodge].
        slayer:
          who: Brannoch the slayer
          at: hub
          look: A woman in wet leather, with a twelve-foot spear and three beaters [threat 1].
          text: She soaks her cloak <spot>.
          wants: the dragon’s heart
          manner: Has been paid, and cannot be called off. Spears anyone who spoils her hunt.
          threat: {rank: 3, armour: 2}
        son:
          who: Ishaan
          at: door
          look: A blistered man holding a shroud.
          text: He waits <spot>.
          wants: to bury his mother
          manner: Says that his mother was writing something for the dragon. He is jealous of it, and admits to hiring Brannoch if asked.
      uses:
      - A butt of icy water stands <spot>, with two buckets.
      - A block of ice lies <nook>, in straw, beside an old shawl.
      - Barrels of lamp oil sweat <spot>. One breath would set them off [harm 3 dodge].
      levers:
      - at: side
        text: Devika left a bedtime story <nook>, to explain her death. Once the dragon has heard it, its hugs only scorch [harm 1 endure].
        snag: It ends, “I am dead, and the dead do not wake.” The reader must say that in other words.
        rumour: The old woman sat up late at <where>, writing with a lot of pictures.
      - at: far
        text: Brannoch has staked a shivering lamb <spot>, under a falling-log trap. Wreck this, and she stays to mend it, missing the chase.
        snag: Three wolves [threat 2] have the lamb surrounded.
        rumour: Something small has been bleating at <where>.
      secrets:
      - at: near
        text: Devika’s will lies <nook>. She asks to be cremated by the dragon, and not buried. Ishaan has crossed that out.
        out: The dragon lets go. Ishaan admits that Devika’s will asks for dragon fire. He believes that would damn her. Burn her, or bury her?
        when: after
        end: If she is burned, the dragon is at peace, and Ishaan never is. If she is buried, it lies on the grave for life.
        rumour: There was a quarrel over a paper at <where>.
      steps:
      - text: The dragon carries Devika to <at side> to look for blankets, leaving fires behind it.
        move: {dragon: side}
      - text: Brannoch’s beaters throw water on the dragon. Scalding steam rolls down every path [harm 1 endure].
        move: {slayer: dragon}
      - text: Brannoch loses patience, and wounds the dragon. She runs for the way out.
        move: {slayer: door}
      - text: The dragon gives Devika all its fire at once. Nothing within a mile is left.
        move: {dragon: gone, slayer: gone, son: gone}
      gate:
        text: The dragon has heaped bedding across this way, and it is well alight [harm 2 dodge].
        ways: Go through soaked, rake it aside with something long, or smother it.
      wandering:
      - Two fire salamanders [threat 2], drawn by the heat, want to climb into someone’s clothes.
      - A gust of scalding steam comes down the path [harm 1 endure].
      - A beater [threat 1] runs by with his hat on fire, screaming that they are all dead.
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
      opening: A dragonet crept in here to shed its first skin. The skin got up, kept the fire, and is looking for somebody to go inside it. It cannot be killed, only emptied. The dragonet is freezing without its fire, and three pilgrims who came for shelter are trapped.
      hook: Something pink and the size of a calf is crying by the road, and says that it is a dragon. Its skin has run off with its fire. It promises a hundred years’ friendship for getting the fire back, and mentions that some pilgrims went in earlier.
      rule: The skin swallows the warmest thing in sight.
      rulings:
      - It takes any flame first, which buys one round. Next it takes the nearest person.
      - Whoever is swallowed cooks [harm 2 endure], and is spat out for a flame.
      - A coat of mud hides anyone but the pilgrim Osk, who has a fever.
      tick: whenever the party lights a fire
      solution:
      - The dragonet, at <at door>, explains the skin. The party muddies itself, and creeps past it at <at hub>.
      - Behind decoy fires, they find the tailor, the fat, and the pilgrims at <at deep>.
      - They trap the skin, and round up its feet.
      showdown:
        begins: The party picks a place, and sets out Osk or some other warm bait. The skin drops from above.
        each-round: It swallows the warmest thing, and its tail lashes one person [harm 2 dodge].
        won: Get the coal out of its tail, and it falls empty. Somebody swallowed can reach it in two rounds, or the seam can be cut.
        lost: If one of the party spends three rounds inside, it closes on them for good, and flies off with the fire.
        after: The skin’s four feet [threat 2] scuttle off to <at hub> and <at far>, each with a spark, to grow into new skins. They too swallow warmth. Lure them into one sack or pot, and drown them.
      pieces:
        skin:
          who: the skin
          at: hub
          look: An empty dragon, thin as paper, lit from within like a lantern.
          text: It noses about <spot>, rustling.
          wants: somebody inside it
          manner: Does not speak. Blades pass through, and the slits close. Its fire is a coal, plainly glowing in the tail.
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
          manner: Follow anyone with a plan. Osk must be carried.
      uses:
      - A brazier stands <spot>, with six torches in it, unlit.
      - A trough of cold mud lies <spot>, full of leeches [harm 1 endure].
      - A cooked knight lies <spot>, in armour [worth 2] that is still hot enough to burn [harm 1 dodge].
      levers:
      - at: far
        text: A travelling tailor hides <spot>. He has spotted the skin’s one seam, under the tail. A cut there stays open.
        snag: He tells only once he is safe at <at door>, and will not put out his pipe.
        rumour: A tailor ran into hiding at <where>, still smoking his pipe.
      - at: side
        text: A crock of goose fat lies <nook>. Whoever is greased with it can be swallowed without cooking.
        snag: Mud will not stick to them, and the skin sniffs after the crock.
        rumour: It smells of roast goose at <where>.
      secrets:
      - at: near
        text: A burned shepherd lies <spot>. The dragonet torched his village for fun, he says. It has been sweet only since it lost the fire.
        out: A burned shepherd limps up, and tells how the dragonet torched his village. It weeps that it will die of cold. Give it the coal, or keep it?
        when: after
        end: Given the fire, it keeps its word to the party, and burns other people. Denied it, it needs a stove for life.
        rumour: Somebody at <where> flinches at the word dragon.
      steps:
      - text: The skin goes prowling, and makes for the party’s lantern.
        move: {skin: side}
      - text: The skin finds the pilgrims’ hiding place. Any still there run to <at far>.
        move: {pilgrims: far, skin: deep}
      - text: The skin swallows Osk, and flies at anyone who tries to pull him out.
        move: {skin: pilgrims}
      - text: The skin closes on Osk for good, and takes to the air. The dragonet dies of cold.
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
      - If the pilgrims get out, they give the party their offering [worth 2]. The coal, if kept, never cools [worth 4].
      - If the skin flies, it has Osk’s voice, and asks for help as it burns things.
    - titles: [Compound Interest, The Bank of Little Ruin, A Growing Concern]
      avoid: [glasshouse, hedge-maze, playhouse]
      scale: place
      shape: heist
      opening: A dragon grows to fit its hoard. Banker Mendonca has made this place a bank, and keeps the county’s savings under a young one, Farthing, who wants to stay small. Tonight the royal treasury arrives, and will make her a mile long and mindless. Her hoard must be gone by then.
      hook: A note reaches you, scorched at the edges. “Please rob me. I am the dragon at Mendonca’s bank, and if I get any bigger I shall forget not to eat people. You may keep what you can carry. Yours, Farthing.”
      rule: Any scaled creature here grows to fit the gold that it sits on, and shrinks when that is snatched away.
      rulings:
      - On a purse or less, it is dog-sized [threat 2]. On anything more, it is horse-sized or bigger [threat 4].
      - Farthing aside, it fights for whoever gave it the gold.
      - Farthing is too heavy to shift, and only Mendonca can order the chests moved.
      tick: whenever an alarm is raised
      solution:
      - The party opens an account at <at near>, passes the tellers, and whispers with Farthing at <at deep>.
      - They start a rumour, and turn the tellers.
      - They swindle Mendonca out of his own bank, then chase a gecko.
      showdown:
        begins: The party brings Mendonca a story, perhaps as royal auditors. He hears it beside Farthing, who is a dreadful liar.
        each-round: He asks who sent them, why tonight, then where is safer. A poor answer makes Farthing sneeze over the speaker.
        won: Con him into sending the hoard away. He needs two reasons that he can check, such as a mob of savers, and his tellers’ word.
        lost: After three poor answers, he sets his gecko on the party, and keeps the gold. Farthing grows, and never knows them again.
        after: The royal treasury rolls in at <at door>. Mendonca’s spare gecko has climbed aboard, and is horse-sized [threat 4] and growing. Lure it off, or tip the wagon.
      pieces:
        dragon:
          who: Farthing
          at: deep
          look: A dragon who barely fits, trying to hold her stomach in.
          text: She lies <spot>, on forty chests.
          wants: to be cat-sized again
          manner: Is friendly, but snaps at anyone she sees taking gold. She suggests the gossip and the books.
          threat: {rank: 4, armour: 2}
          special: Her sneeze is fire [harm 3 dodge].
        banker:
          who: Banker Mendonca
          at: near
          look: A neat man with a gold-stuffed cushion, and a gecko on his shoulder.
          text: He receives depositors <spot>.
          wants: the biggest dragon in the world
          manner: Sells passbooks for a coin, and gives tours. He has critics thrown out.
          threat: {rank: 2}
          special: He drops the gecko on the cushion, making a monster [threat 4].
        tellers:
          who: the tellers
          at: hub
          look: Five clerks in breastplates, with crossbows on little chains.
          text: They count coins <spot>.
          wants: everything signed for
          manner: Pass anyone with a passbook, and weigh them going in and out. They shoot anyone who comes out heavier.
          threat: {rank: 2, number: 5, armour: 1}
      uses:
      - A jar of tiny lizards stands <nook>, looking ambitious.
      - A grass snake has found a dropped purse [worth 2] <spot>, and is thick as a leg [threat 2].
      - A dead depositor’s passbook lies <spot>, in a mantrap [harm 2 dodge].
      levers:
      - at: side
        text: The county’s worst gossip sits <spot>. One hint from her brings a mob of savers, which is one reason to move the gold.
        snag: She must hear it from Farthing herself, and has no passbook.
        rumour: A woman at <where> is short of things to tell people.
      - at: far
        text: The true books lie <nook>. Shown them, the tellers change sides, and confirm any one lie.
        snag: A huge tortoise [threat 4] guards them, sitting on a gold dinner service.
        rumour: The real accounts are done at <where>, after dark.
      secrets:
      - at: near
        text: A royal letter lies <nook>. An old dragon, Gorm, will attack in spring. Mendonca is growing Farthing on the king’s orders, as the only defence.
        out: Farthing is cat-sized when Mendonca produces the king’s letter. Only a big dragon can stop Gorm in spring. She would rather not. Keep her small, or put ten chests back?
        when: after
        end: If Farthing stays small, somebody must go and rob Gorm. On ten chests, she beats him, and forgets the party.
        rumour: A king’s messenger left something at <where>.
      steps:
      - text: The first royal chest arrives. Mendonca takes it in, and Farthing forgets the party’s names.
        move: {banker: deep}
      - text: The tellers sweep the place, and shoot at anyone without a passbook.
        move: {tellers: side}
      - text: Farthing, hungry, drags her hoard to <at hub>, and bites whoever is nearest. The tellers run for the way in.
        move: {dragon: hub, tellers: door}
      - text: The treasury is tipped under her. She grows a mile long, and forgets everyone she liked.
        move: {dragon: gone, banker: gone}
      gate:
        text: A crocodile [threat 4] exactly fills this way, lying on a gold brick [worth 2].
        ways: Hook the brick out, add gold until it is stuck fast, or lure it off with more.
      wandering:
      - A teller [threat 2] walks a lizard on a lead, with a purse ready.
      - A dog-sized goldfish [threat 2] slithers up on a sovereign, snapping.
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
      - If she gets the treasury, she eats the bank, then Gorm, then the county.
