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
    - People have been stealing firewood from this beached flagship for years, and there is plenty of her left.
    doors:
    - A gangplank rests <spot>. Walk up it, and you are aboard an enormous beached ship.
    - A slab of tarred planking stands <spot>. Its gunport opens into a stranded hulk.
    words:
      worker: a ship’s caulker
      horn: a silver bosun’s whistle
      food: a jar of candied limes
      garb: an admiral’s cocked hat
      tool: a caulking mallet
      light: a gilded stern lantern
      animal: a six-toed ship’s cat
    feature:
    - name: Quarterdeck
      text: The wheel is taller than you. Turn it, and the whole ship heels over, trying to answer.
      spot: beside the ship’s compass
      nook: in the hen coop
      ploy: Spin it hard, and <foe> tumbles downhill with all the loose furniture. Everything breakable that you carry breaks too.
      props: [wheel, cage]
      outer: true
    - name: Capstan Flat
      text: Twelve bars stick out of the capstan. It turns by itself for any singer, until a verse is repeated.
      spot: beside the fiddler’s stool
      nook: inside a coil of cable
      ploy: Carry the cable to <foe> and hook it on, and the capstan reels in your catch. Someone must invent verses until their voice goes.
      props: [machine, ropes]
      outer: true
    - name: Great Cabin
      text: The stern windows show the open ocean, and the wake. Speaking tubes lead from the desk to every deck.
      spot: beside the captain’s table
      nook: under the swinging cot
      ploy: An order given down the tubes reaches <foe> in a trusted voice, and is obeyed. You must then obey the next order you hear.
      props: [window, desk, pipes]
    - name: Sail Loft
      text: Acres of canvas lie folded. Each sail has kept some of its last wind, and stirs when unlaced.
      spot: beside the sailmaker’s bench
      nook: under a folded topsail
      ploy: Wrap yourself in a windy sail, and <foe> will flee from the twenty-foot monster. You land wherever the breeze drops you.
      props: [curtain, benches, ropes]
      outer: true
    - name: Ship’s Orchard
      text: Lemon trees, planted against scurvy, have rooted through three decks. One bite makes anybody pucker too much to speak.
      spot: under the largest tree
      nook: in a picker’s basket
      ploy: Offer <foe> a slice, and there will be no orders or threats for a turn. To allay suspicion, you must eat one first.
      props: [tree, basket]
    - name: Galley
      text: The coppers could boil an ox. Bang the ladle, and the ship’s rats line up for orders, by watches.
      spot: beside the brick hearth
      nook: in the pease bin
      ploy: The rats will shadow <foe> and report hourly. Their price is one of you, signed on as cook for a month.
      props: [cauldron, fire]
      outer: true
    - name: Hammock Deck
      text: Six hundred hammocks swing to a swell that is not there. Whoever lies down dreams a sailor’s homecoming.
      spot: between the mess tables
      nook: in a sagging hammock
      ploy: Coax <foe> here and into a hammock, to dream harmlessly until morning. One of you must stay and sing the whole time.
      props: [nets, table]
    - name: Lookout Mast
      text: Lookouts have carved their sweethearts’ names up this mast. Shout any sighting from the top, and it is believed.
      spot: at the foot of the mast
      nook: in the lookout’s barrel
      ploy: Cry out the right sighting, and <foe> will run wherever you point, wild with longing. You believe it too, and must be held.
      props: [barrels, ropes]
      outer: true
    danger:
    - name: Gun Deck
      text: A loose cannon has gouged the planks. The deck tilts under anyone heavy, and the gun rolls over them.
      spot: behind the mainmast’s foot
      nook: between the loose gun’s wheels
      ploy: Leave something heavy here as bait, and <foe>, picking it up, will be cornered by the gun. Only your real gold will do.
      props: [cannon]
      outer: true
    - name: Bread Room
      text: Sacks of biscuit rustle beside a cat’s polished skeleton. Carry food in here, and biting weevils engulf you.
      spot: on the tin-lined landing
      nook: among the rustling sacks
      ploy: Lay a trail of crumbs, and the weevils will march out and drive <foe> from any post. It takes every ration you have.
      props: [sacks, bones]
    - name: Bilge
      text: Dead rats ring the hatch, and candles shrink. The air below fells anyone who draws a second breath.
      spot: under a fresh-air grating
      nook: on a dry heap of ballast
      ploy: Work the pumps, and the stench will drive <foe> out of any room. You will reek too much to sneak up on anyone.
      props: [pool, pipes, rocks]
    - name: Wormed Deck
      text: The planks are lacy with holes. Shipworms as thick as arms rise at any footstep, and bore through boots.
      spot: on a sheet of copper
      nook: under the spongiest planks
      ploy: Carry off one worm, and it will eat the floor from under <foe>. On the way it eats everything wooden you own.
      props: [logs, pit]
      outer: true
    - name: Fallen Rigging
      text: A mast hangs in its own ropes, humming with strain. Trip on one, and it lashes you senseless.
      spot: on the clear hatch cover
      nook: in the thick of the tangle
      ploy: Rig one line as a snare and lure <foe> in, to be hoisted sixty feet. Finding the right line will cost you some skin.
      props: [ropes, logs, nets]
      outer: true
    - name: Brig
      text: Open leg irons creep about on their chains. They snap shut on anyone who has ever run away.
      spot: on the gaoler’s raised platform
      nook: behind the cell’s bars
      ploy: Scare <foe> into one backward step, and the irons will crawl off to make an arrest. They also take any of you who flinches.
      props: [chains, cage]
    - name: Broken Back
      text: The hull has split, and the gap opens and shuts. It groans once, then crushes whoever is crossing.
      spot: on the firm forward planking
      nook: on broken decking inside the gap
      ploy: Wedge the gap with your best weapon, lure <foe> across and knock it out. Your enemy is caught fast, and the weapon is ruined.
      props: [pit, logs, bridge]
      outer: true
    - name: Surgeon’s Cockpit
      text: The floor is painted red, and the saws are bright. Straps seize anyone who limps or bleeds, for surgery.
      spot: by the medicine chest
      nook: beneath the operating table
      ploy: Splash <foe> with red paint and run this way, and the straps will hold their patient a turn. Some always gets on the painter.
      props: [table, tools, chest]
    opportunity:
    - name: Purser’s Store
      text: Every cask is short measure, thanks to a false bottom. Slosh them all, and one rattles with <treasure>.
      spot: beside the crooked scales
      nook: behind the raisin casks
      props: [barrels, scales]
    - name: Beakhead
      text: The figurehead weeps at facing inland. Rig a mirror to show her the sea, and she releases <treasure>.
      spot: on the bow grating
      nook: in a locker behind the figurehead
      props: [statue]
      outer: true
    - name: Anchor Bed
      text: A giant clam came up with the anchor. It snaps crowbars, but tickling makes it gape and show <treasure>.
      spot: beside the anchor stock
      nook: behind the anchor’s great fluke
      props: [chains, sand]
      outer: true
    - name: Middies’ Berth
      text: The midshipmen’s dares are carved on a beam. Complete the last, walking the bowsprit blindfold, and find <treasure>.
      spot: beside the ink-stained table
      nook: in a schoolboy’s sea chest
      props: [table, chest]
    - name: Elephant Stall
      text: A royal elephant sailed in this stall, and hid what she stole. Climb to trunk height to find <treasure>.
      spot: on the trampled straw
      nook: in the great manger
      props: [manger, hay]
    - name: Captain’s Barge
      text: A gilded boat hangs from one frayed rope. Balance it with a friend, and you can crawl to <treasure>.
      spot: below the davits
      nook: under a stack of oars
      props: [boat, ropes]
      outer: true
    - name: Mail Hold
      text: The sacks were never delivered. Swear to carry one letter home, and the rest slide aside from <treasure>.
      spot: beside the sorting bench
      nook: in a bag marked Perishable
      props: [sacks, benches]
    - name: Mast Step
      text: Shipwrights put a luck offering under every mast. Rock this one with wedges, minding your fingers, to extract <treasure>.
      spot: beside the huge keelson
      nook: among the spare wedges
      props: [columns, logs]
      outer: true
    normal:
    - A companionway, tilted so that you walk on the banister.
    - The waist of the ship, grown over with sea pinks.
    - A low gangway, every beam dented by foreheads.
    - Scrambling nets, hung down the outside of the hull.
    - An aisle between water casks as big as cottages.
    - A fallen spar, flattened on top by feet.
    - Duckboards over a drift of indoor sand.
    - The officers’ passage, with carpet and a smell of cloves.
    blocked:
    - text: A hatch has swollen tight. Bore it out with the auger (<at>), or charge it and crack a shoulder.
      key: The carpenter’s auger has been used as a corkscrew, cork and all.
    - text: Shifted cargo fills the gangway. Hoist it with block and tackle (<at>), or unpack ten tons of flatirons.
      key: A block and tackle holds somebody’s bacon away from the rats.
    - text: A dead marine guards the door. Show the captain’s pass (<at>), or take a rusty bayonet in the thigh.
      key: A pass, signed by the captain, is plugging a knothole.
    - text: Spilled pitch has softened underfoot. Spread the scouring sand (<at>), or leave your boots in it.
      key: Fire buckets of white scouring sand hang at a slant.
    - text: Terns nest all over the gangway. Carry the parasol (<at>), or cross bareheaded and bleed for it.
      key: A passenger’s parasol, much pecked, hangs from a cleat.
    - text: Three decks have fallen in. Throw the boarding grapnel (<at>), or climb through splinters as long as swords.
      key: Onions dangle from each hook of a boarding grapnel.
    hidden:
    - text: The carpenter’s walk, a slot between the inner and outer hulls.
      clue: Tapping travels along behind the ship’s planking, testing each board.
    - text: A stowaway’s tunnel, through a row of barrels with no ends.
      clue: Apple cores surround one barrel, which is labelled NAILS.
    - text: The powder boys’ hatch, under a coil of rope that is glued together.
      clue: Small black handprints surround one suspiciously neat coil of rope.
    - text: An officers’ partition that swings up when the ship clears for action.
      clue: One stretch of the ship’s woodwork has hinges along the top.
    - text: A shot hole, patched with nothing but painted canvas.
      clue: A stretch of solid oak is rippling.
    - text: The pump shaft, dry now, under a lid disguised as a sea chest.
      clue: One sea chest is bolted down, and gurgles.
    entrances:
    - Spring tides scour the sand from a hole beside the keel.
    - Ask loudly for permission to come aboard, and a side ladder unrolls.
    - The hull settles when the clock first advances, and a row of gunports drops open.
    extras:
    - A navigator takes sights <spot>, and finds that the ship advances an inch yearly. She sells berths for the arrival.
    - Stowed <nook> is a biscuit whose weevils spell out tomorrow’s weather, and occasionally other news.
    - A stowaway crouches <spot>, grey-bearded, unaware that the voyage is over. He knows every crawlway, and will swap one for cheese.
    - The ship’s tattooist works <spot>. Her swallows fly off your arm with one message each, and it hurts both ways.
    - A pressgang’s shilling waits <nook>. Whoever you can get to pocket it must follow you until sunset.
    wandering:
    - A wood thief staggers by with a door, wishing you good evening.
    - Goats descended from the ship’s stores graze along the rigging.
    - One cannonball rolls patiently from deck to deck, looking for the lowest point.
    - The ship’s boy, eighty now, runs to turn the sandglass.
    - A ghost crab is making off with the sextant, sideways.
    - Two caulkers stop up a seam, in case the sea should call again.
