frames:
  hulk:
    scale: place
    setting: timber
    biomes: [drowned-archive, salt-orchard]
    names:
    - The Wreck of the Magnanimous
    - Seven Decks Aground
    - The Ship That Stayed
    openings:
    - The largest ship ever launched lies on the sand, seven decks high. Sheep shelter under her rudder.
    - One great wave set this ship down among the dunes. Her timbers creak as though she were making good speed.
    - People have been stealing firewood from this beached flagship for years, and have not yet made a noticeable hole.
    doors:
    - A rope ladder dangles <spot>, from the side of an enormous beached ship.
    - Tarred planking bulges <spot>. A gunport in it opens into a stranded hulk.
    words:
      worker: a ship's caulker
      horn: a silver bosun's whistle
      food: a jar of candied limes
      garb: an admiral's cocked hat
      tool: a caulking mallet
      light: a gilded stern lantern
      animal: a six-toed ship's cat
    feature:
    - name: Quarterdeck
      text: The wheel is taller than you. Turn it, and the whole ship heels over, trying to answer.
      spot: beside the compass stand
      nook: in the hen coop
      ploy: Spin it hard, and <foe> tumbles downhill with all the loose furniture. Everything breakable that you carry breaks too.
      props: [wheel, rails]
      outer: true
    - name: Capstan Flat
      text: Twelve bars stick out of the capstan. It turns by itself for any singer, until a verse is repeated.
      spot: on the fiddler's platform
      nook: inside a coil of cable
      ploy: Hook the cable to <foe>, and the capstan will reel in your catch. Someone must invent verses until their voice is gone.
      props: [machine, ropes]
      outer: true
    - name: Great Cabin
      text: The stern windows show the open ocean, and the wake. Speaking tubes lead from the desk to every deck.
      spot: at the captain's table
      nook: under the swinging cot
      ploy: An order given down the tubes sounds like the voice that <foe> most respects. The next voice you hear will fool you likewise.
      props: [desk, pipes, bed]
    - name: Sail Loft
      text: Acres of canvas lie folded. Each sail has kept some of its last wind, and stirs when unlaced.
      spot: on the sailmaker's bench
      nook: under a folded topsail
      ploy: Wear a sail with the breeze in it, and <foe> will flee a twenty-foot ghost. You land wherever it drops you.
      props: [curtain, benches, ropes]
      outer: true
    - name: Ship's Orchard
      text: Lemon trees, planted against scurvy, have rooted through three decks. One bite makes anybody pucker too much to speak.
      spot: under the largest tree
      nook: in a picker's basket
      ploy: Get a slice into <foe>, and no orders will be given for a turn. You must first eat one yourself, smiling.
      props: [tree, tub]
    - name: Galley
      text: The coppers could boil an ox. Bang the ladle, and the ship's rats line up for orders, by watches.
      spot: beside the brick hearth
      nook: in the pease bin
      ploy: The rats will shadow <foe> and report hourly. Their price is one of you, signed on as cook for a month.
      props: [cauldron, fire, table]
      outer: true
    - name: Hammock Deck
      text: Six hundred hammocks swing to a swell that is not there. Whoever lies down dreams a sailor's homecoming.
      spot: between the mess tables
      nook: in a sagging hammock
      ploy: Lace <foe> into one, with seven turns of cord, and there is peace until morning. The lacer gets thoroughly bitten.
      props: [nets, table, columns]
    - name: Crow's Nest
      text: Lookouts have carved their sweethearts' names all round the rail. Shout any sighting from here, and it is believed.
      spot: on the broad platform
      nook: in the lookout's barrel
      ploy: Cry out whatever <foe> most longs to see, and name a direction. You will believe it too, and must be held back.
      props: [tower, ropes, rails]
      outer: true
    danger:
    - name: Gun Deck
      text: One cannon has broken its lashings. It rolls towards the heaviest person, as the deck tilts under their weight.
      spot: behind the mainmast's foot
      nook: between the loose gun's wheels
      ploy: Give <foe> something heavy to carry through here, and the gun will follow. Nothing but real gold will be accepted.
      props: [cannon, ropes]
      outer: true
    - name: Powder Room
      text: Felt slippers hang at the door, and black dust coats everything. One nailed boot would strike the spark.
      spot: behind the wet curtain
      nook: among the leaking kegs
      ploy: Hold a flint over the kegs, and <foe> will agree to almost anything. If your hand shakes, you lose the ship.
      props: [barrels, curtain]
    - name: Bilge
      text: Dead rats ring the hatch, and candles shrink. The air below fells anyone who draws a second breath.
      spot: on the grating, upwind
      nook: on top of the ballast
      ploy: Work the pumps, and the stench will drive <foe> out of any room you choose. You can never sneak up on anyone again.
      props: [pool, pipes, rocks]
    - name: Wormed Deck
      text: The planks are lacy with holes, and audibly chewing. Shipworms as thick as arms rise through them at footsteps.
      spot: on a sheet of copper
      nook: under the spongiest planks
      ploy: Carry off one worm, and it will eat the floor from under <foe>. On the way it eats everything wooden you own.
      props: [logs, pit]
      outer: true
    - name: Fallen Rigging
      text: A mast hangs in its own ropes, humming with strain. Cut or trip on one, and it whips.
      spot: on the clear hatch cover
      nook: in the thick of the tangle
      ploy: One line leads to a noose that would hoist <foe> sixty feet. Finding which means trying several, and losing some skin.
      props: [ropes, logs, nets]
      outer: true
    - name: Brig
      text: Open leg irons creep about on their chains. They snap shut on anyone who has ever run away.
      spot: on the gaoler's raised step
      nook: behind the cell's bars
      ploy: Get <foe> to retreat just once, and the irons will come hunting. They will take any of you who flinched first.
      props: [chains, cage]
    - name: Broken Back
      text: The hull has split, and the gap works in the wind. It groans once, then bites shut.
      spot: well forward of the gap
      nook: on a beam inside the gap
      ploy: Jam it with your best weapon, and pull that out as <foe> crosses. The ship will hold a leg until it is bought back.
      props: [pit, logs, bridge]
      outer: true
    - name: Surgeon's Cockpit
      text: The floor is painted red, and the saws are bright. Straps seize anyone who limps or bleeds.
      spot: by the medicine chest
      nook: beneath the operating table
      ploy: Splash red paint on <foe>, and the straps will keep their patient a turn. Some always gets on the painter.
      props: [table, rack, chest]
    opportunity:
    - name: Purser's Store
      text: Every cask is short measure, thanks to a false bottom. Slosh them all, and one rattles with <treasure>.
      spot: beside the crooked scales
      nook: behind the raisin casks
      props: [barrels, shelves]
    - name: Beakhead
      text: The figurehead weeps at facing inland. Rig a mirror to show her the sea, and she releases <treasure>.
      spot: on the bow grating
      nook: behind her wooden hair
      props: [statue, ropes]
      outer: true
    - name: Anchor Bed
      text: The anchor came up from somewhere very deep. Only tickling will open the clam on it, which holds <treasure>.
      spot: beside the anchor stock
      nook: inside the hawse hole
      props: [chains, sand]
      outer: true
    - name: Middies' Berth
      text: The boys' dares are carved on a beam. Complete the last, involving the bowsprit, and find <treasure>.
      spot: at the ink-stained table
      nook: in a schoolboy's sea chest
      props: [table, chest]
    - name: Elephant Stall
      text: The king's elephant sailed in this stall, and stole. Climb twelve feet, to trunk height, and find <treasure>.
      spot: on the trampled straw
      nook: in the great manger
      props: [stalls, hay, chains]
    - name: Captain's Barge
      text: A gilded boat hangs from one frayed rope. Balance it with a friend, and you can crawl to <treasure>.
      spot: below the davits
      nook: under a stack of oars
      props: [boat, ropes]
      outer: true
    - name: Mail Hold
      text: The sacks were never delivered. Swear to carry one letter home, and the rest slide aside from <treasure>.
      spot: at the sorting bench
      nook: in a bag marked Perishable
      props: [sacks, shelves]
    - name: Mast Step
      text: Shipwrights put a luck offering under every mast. Rock this one with wedges, minding your fingers, to extract <treasure>.
      spot: beside the huge keelson
      nook: among the spare wedges
      props: [columns, logs]
      outer: true
    normal:
    - A companionway, tilted so that you walk on the banister.
    - The waist of the ship, grown over with sea pinks.
    - A gangway five feet high, with a dent per beam.
    - Scrambling nets, hung down the outside of the hull.
    - An aisle between water casks as big as cottages.
    - A fallen spar, flattened on top by feet.
    - Duckboards over a drift of indoor sand.
    - The officers' passage, with carpet and a smell of cloves.
    blocked:
    - text: A hatch has swollen tight. Bore it out with the auger (<at>), or charge it and crack a shoulder.
      key: The carpenter's auger has been used as a corkscrew, cork and all.
    - text: Shifted cargo fills the gangway. Hoist it with block and tackle (<at>), or unpack ten tons of flatirons.
      key: A block and tackle holds somebody's bacon away from the rats.
    - text: A dead marine guards the door. Show the captain's pass (<at>), or take a rusty bayonet in the thigh.
      key: A pass, signed by the captain, is stopping a draught.
    - text: Spilled pitch has softened underfoot. Spread the holystoning sand (<at>), or leave your boots in it.
      key: Fire buckets of white scouring sand hang at a slant.
    - text: Terns nest all over the gangway. Carry the parasol (<at>), or cross bareheaded and bleed for it.
      key: A passenger's parasol, much pecked, is hooked over a beam.
    - text: Three decks have fallen in. Throw the boarding grapnel (<at>), or climb through splinters as long as swords.
      key: Onions dangle from each hook of a boarding grapnel.
    hidden:
    - text: The carpenter's walk, a slot between the inner and outer hulls.
      clue: Tapping travels along inside the wall, testing each plank.
    - text: A stowaway's tunnel, through a row of barrels with no ends.
      clue: Apple cores surround one barrel, which is labelled NAILS.
    - text: A hollow mast, with pegs inside for the powder boys.
      clue: Small black handprints circle a mast, and stop.
    - text: An officers' partition that swings up when the ship clears for action.
      clue: One panelled wall has hinges along the top.
    - text: A shot hole, patched with nothing but painted canvas.
      clue: A stretch of solid oak is rippling.
    - text: The pump shaft, dry now, under a lid disguised as a table.
      clue: One round table is bolted down, and gurgles.
    entrances:
    - Spring tides scour the sand from a hole beside the keel.
    - Ask loudly for permission to come aboard, and a side ladder unrolls.
    - The hull settles when the clock first advances, and a row of gunports drops open.
    extras:
    - A navigator takes sights <spot>, and finds that the ship advances an inch yearly. She sells berths for the arrival.
    - Stowed <nook> is a biscuit whose weevils spell out tomorrow's weather, and occasionally other news.
    - A stowaway crouches <spot>, grey-bearded, unaware that the voyage is over. He knows every crawlway, and will swap one for cheese.
    - The ship's tattooist works <spot>. Her swallows fly off your arm with one message each, and it hurts both ways.
    - A pressgang's shilling waits <nook>. Whoever you can get to pocket it must follow you until sunset.
    wandering:
    - A wood thief staggers by with a door, wishing you good evening.
    - Goats descended from the ship's stores graze along the rigging.
    - One cannonball rolls patiently from deck to deck, looking for the lowest point.
    - The ship's boy, eighty now, runs to turn the sandglass.
    - A ghost crab is making off with the sextant, sideways.
    - Two caulkers stop up a seam, in case the sea should call again.
    home:
      trouble: exile
      titles:
      - Never to Touch Land
      - The Last Plank
      - A Queen Aground
      opening: Deposed Queen Ranavo was spared on condition that she never touch land again. After thirty years at sea, her enormous ship has run aground. The republic's headsman has bought the wreck, and is having it taken apart from under her.
      signs:
      - Numbered planks are stacked <spot>, one worn hollow by a woman's pacing.
      - A lady-in-waiting kneels <spot>, frantically sweeping up every grain of sand.
      - Hidden <nook> is a flowerpot that the queen has never dared to touch.
      - A new chopping block stands <spot>, cut from the ship's own rail.
      clock:
      - Saws start up, and daylight appears where there was none.
      - A mast comes down. Sand pours in along every deck.
      - The last plank goes. The queen touches land, and is beheaded.
      want:
        who: Queen Ranavo
        text: Queen Ranavo stands <spot>, a tea tray under her feet. Make <foe> give up, and have her charts of undiscovered islands.
      foe:
        who: Headsman Gaspard
        text: Headsman Gaspard directs the breakers <spot>, taking a hand from anyone who hinders them. He follows the sentence to the letter, and no further.
      levers:
      - text: The carpenter has left clogs <nook>, cut from the keel and registered as boats. Show <foe> the papers, and the queen can sail anywhere.
        rumour: The smallest vessels in the navy were launched at <where>, with a thimble of wine.
      - text: A shrimper waits <spot>. She pays sea tax on this very beach. Show <foe> her receipts, and legally it is not land.
        rumour: A woman at <where> has been complaining for years about how she is taxed.
      secrets:
      - text: The helmsman sits <spot>. He beached the ship deliberately. The whole crew shares the sentence until <want> dies, and they long to go home.
        rumour: The best steersman afloat missed an entire ocean, and is drinking at <where>.
      - text: <foe> keeps a doorknob <nook>, all that remains of his town. <want> had the valley flooded for a boating lake, without warning anybody.
        rumour: The headsman goes to <where> and turns something in his hand, as if entering.
      wandering: A breaker hired by <foe> asks you to step off that plank, please.
      beyond: The queen's lawyers came ashore here, and before the money ran out they found a hole in the sentence carried by <foe>.
