frames:
  hulk:
    about: A huge ship, wrecked on a beach.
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
    - This ship was too big for any harbour, and in the end she chose a beach.
    - Two thousand oaks went into this stranded warship. She never met an enemy, apart from the coast.
    - Seven decks of warship lean over the dunes. The tide comes just near enough to wet her rudder.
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
      seen: A wheel taller than you stands between a compass and a hen coop.
      text: Unlashed, it spins, and flings anyone holding it across the deck [harm 1 dodge].
      shape: deck
      spot: beside the ship’s compass
      nook: in the hen coop
      ploy: Invite <foe> to take the wheel, and slip its lashing, to win a turn. You must stand among the spokes [harm 1 dodge].
      props: [wheel, cage]
      outer: true
    - name: Capstan Flat
      seen: Twelve bars stick out of a capstan, wound with a hooked cable.
      text: Two people pushing can drag anything here from a neighbouring room.
      shape: round
      spot: beside the fiddler’s stool
      nook: inside a coil of cable
      ploy: Carry the cable to <foe> and hook it on, and the capstan reels in your catch. Two of you must keep pushing.
      props: [machine, ropes]
      outer: true
    - name: Great Cabin
      seen: Tall windows light a table, a swinging cot and a row of speaking tubes.
      text: Through the tubes, you can speak to any room, or listen to it.
      shape: apse
      spot: beside the captain’s table
      nook: under the swinging cot
      ploy: An order given down the tubes sends <foe> wherever you like, once. The next visit will be to this cabin.
      props: [window, desk, pipes]
    - name: Sail Loft
      seen: Acres of canvas lie folded. One sail hangs overhead from a slip knot.
      text: Dropped, it covers half the room. Crawling out takes three rounds.
      shape: hall
      spot: beside the sailmaker’s bench
      nook: under a folded topsail
      ploy: Drop the sail on <foe>, and lace it up to gain a turn. Whoever acts as bait is inside too.
      props: [curtain, benches, ropes]
      outer: true
    - name: Ship’s Orchard
      seen: Lemon trees, planted against scurvy, have burst their tubs and the deck above.
      text: The branches hide climbers. A squeezed lemon blinds someone for a round.
      shape: octagon
      spot: under the largest tree
      nook: in a picker’s basket
      ploy: Offer <foe> a slice, and there will be no orders or threats for a turn. To allay suspicion, you must eat one first.
      props: [tree, basket]
    - name: Galley
      seen: Two coppers, each fit for an ox, stand by a tub of grease.
      text: A copper hides two people. Nobody can stand on a greased deck.
      shape: chamber
      spot: beside the brick hearth
      nook: in the pease bin
      ploy: Grease the deck, and <foe> will spend a turn getting up. Whoever spreads it cannot grip a weapon until washed.
      props: [cauldron, fire]
      outer: true
    - name: Hammock Deck
      seen: Six hundred hammocks swing over the mess tables, although the ship is still.
      text: Anyone lying in one is hidden. One twist traps them there.
      shape: nave
      spot: between the mess tables
      nook: in a sagging hammock
      ploy: Coax <foe> into a hammock, and one twist wins you a turn. One of you must lie down first, to show how.
      props: [nets, table]
    - name: Lookout Mast
      seen: Rope ladders climb a mast to a barrel. Sweethearts’ names cover the wood.
      text: The barrel overlooks every way in. A rope slides down in one round.
      shape: turret
      spot: at the foot of the mast
      nook: in the lookout’s barrel
      ploy: Cry a sighting from the top, and <foe> will come to look. You are then up a mast, with company below.
      props: [barrels, ropes]
      outer: true
    danger:
    - name: Gun Deck
      seen: Deep gouges run down the sloping planks, from a cannon held by one wedge.
      text: Running or fighting shakes it loose, to roll down the gouges.
      harm: 3 dodge
      shape: nave
      spot: behind the mainmast’s foot
      nook: between the loose gun’s wheels
      ploy: Leave something heavy here as bait, and <foe>, picking it up, will be cornered by the gun. Only your real gold will do.
      props: [cannon]
      outer: true
    - name: Bread Room
      seen: Beyond a tin-lined landing, sacks of biscuit rustle round a cat’s polished skeleton.
      text: Biting weevils engulf anyone who brings food off the landing.
      harm: 1 endure
      shape: chamber
      spot: on the tin-lined landing
      nook: among the rustling sacks
      ploy: Lay a trail of crumbs, and the weevils will march out and drive <foe> from any post. It takes every ration you have.
      props: [sacks, bones]
    - name: Bilge
      seen: Ballast rises from black water, under a grating. Dead rats line the edge.
      text: The air chokes anyone who stoops or falls. Candles shrink in it.
      harm: 2 endure
      shape: lake
      spot: under a fresh-air grating
      nook: on a dry heap of ballast
      ploy: Work the pumps, and the stench will drive <foe> out of any room. You will reek too much to sneak up on anyone.
      props: [pool, pipes, rocks]
    - name: Wormed Deck
      seen: Copper sheets lie like stepping stones on planks that are lacy with holes.
      text: Shipworms as thick as arms bore into any foot that misses the copper.
      harm: 2 dodge
      shape: hall
      spot: on a sheet of copper
      nook: under the spongiest planks
      ploy: Carry off one worm, and it will eat the floor from under <foe>. On the way it eats everything wooden you own.
      props: [logs, pit]
      outer: true
    - name: Fallen Rigging
      seen: Beside a clear hatch cover, a mast hangs in ropes that hum with strain.
      text: Any rope that is cut or tripped on lashes everyone near it.
      harm: 2 dodge
      shape: deck
      spot: on the clear hatch cover
      nook: in the thick of the tangle
      ploy: Rig one line as a snare and lure <foe> in, to be hoisted sixty feet. Finding the right line will cost you some skin.
      props: [ropes, logs, nets]
      outer: true
    - name: Brig
      seen: Below the gaoler’s platform, open leg irons creep about on their chains.
      text: They snap onto anyone who runs, and hold until picked or broken.
      harm: 1 dodge
      shape: ell
      spot: on the gaoler’s raised platform
      nook: behind the cell’s bars
      ploy: Scare <foe> into running here, and the irons make an arrest. They also take whoever gives chase.
      props: [chains, cage]
    - name: Broken Back
      seen: The hull has split across. The gap groans, slams shut, and slowly reopens.
      text: It crushes anyone crossing just after a groan. Between groans, it is safe.
      harm: 3 dodge
      shape: chasm
      spot: on the firm forward planking
      nook: on broken decking inside the gap
      ploy: Wedge the gap with your best weapon, lure <foe> across and knock it out. Your enemy is caught fast, and the weapon is ruined.
      props: [pit, logs, bridge]
      outer: true
    - name: Surgeon’s Cockpit
      seen: The floor is painted red. Straps twitch on a table, under bright saws.
      text: The straps seize whoever touches the table, and the saws come down.
      harm: 2 dodge
      shape: chamber
      spot: by the medicine chest
      nook: beneath the operating table
      ploy: Back <foe> against the table, and the straps will hold their patient a turn. They are long enough to reach you too.
      props: [table, tools, chest]
    opportunity:
    - name: Purser’s Store
      seen: Casks are piled behind crooked scales. One, at the bottom, has a keyhole.
      text: Shifting it brings down the pile [harm 2 dodge]. It holds <treasure>.
      shape: tee
      spot: beside the crooked scales
      nook: behind the raisin casks
      props: [barrels, scales]
    - name: Beakhead
      seen: Beyond a grating, the figurehead leans over a long drop, clutching a box.
      text: Her rotten arm breaks under a climber [harm 3 dodge]. The box holds <treasure>.
      shape: apse
      spot: on the bow grating
      nook: in a locker behind the figurehead
      props: [statue]
      outer: true
    - name: Anchor Bed
      seen: A giant clam grips the anchor. Something shines between its lips.
      text: It snaps on arms and crowbars [harm 2 dodge]. Tickled, it gapes, showing <treasure>.
      shape: ell
      spot: beside the anchor stock
      nook: behind the anchor’s great fluke
      props: [chains, sand]
      outer: true
    - name: Middies’ Berth
      seen: Over an inky table, a tin sits on a beam marked DARE YOU.
      text: A string from the tin fires a pistol [harm 2 dodge]. Inside is <treasure>.
      shape: chamber
      spot: beside the ink-stained table
      nook: in a schoolboy’s sea chest
      props: [table, chest]
    - name: Elephant Stall
      seen: An elephant’s skeleton stands in the straw, trunk curled round a bag.
      text: She tramples snatchers [threat 4], but trades for anything like a bun. It holds <treasure>.
      shape: hall
      spot: on the trampled straw
      nook: in the great manger
      props: [bones, manger, hay]
    - name: Captain’s Barge
      seen: A gilded boat hangs level from one frayed rope, a casket in its bow.
      text: Without a counterweight, it tips boarders out [harm 2 dodge]. The casket holds <treasure>.
      shape: gallery
      spot: below the davits
      nook: under a stack of oars
      props: [boat, ropes]
      outer: true
    - name: Mail Hold
      seen: A cliff of mailbags overhangs a bench. One red bag pokes out, low down.
      text: Pulling it buries the puller [harm 2 endure]. Dig from above for <treasure>.
      shape: hall
      spot: beside the sorting bench
      nook: in a bag marked Perishable
      props: [sacks, benches]
    - name: Mast Step
      seen: A mast rocks in its socket, among spare wedges. Something gleams underneath.
      text: Unwedged, it crushes reaching hands [harm 2 dodge]. The shipwrights’ luck offering is <treasure>.
      shape: cross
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
    - A ladder with rope rails, knotted by somebody bored.
    - A gangway crusted with barnacles, on the inside.
    - Open gunports lay squares of daylight along the planks.
    - A tarry tunnel through coils of anchor cable.
    blocked:
    - text: A hatch has swollen tight. Bore it out with the auger (<at>), or charge it and crack a shoulder [harm 1 endure].
      key: The carpenter’s auger has been used as a corkscrew, cork and all.
    - text: Shifted cargo fills the gangway. Hoist it with block and tackle (<at>), or unpack ten tons of flatirons.
      key: A block and tackle holds somebody’s bacon away from the rats.
    - text: A dead marine guards the door. Show the captain’s pass (<at>), or face his bayonet [threat 2].
      key: A pass, signed by the captain, is plugging a knothole.
    - text: Spilled pitch has softened underfoot. Spread the scouring sand (<at>), or leave your boots in it.
      key: Fire buckets of white scouring sand hang at a slant.
    - text: Terns nest all over the gangway. Carry the parasol (<at>), or cross bareheaded [harm 1 dodge].
      key: A passenger’s parasol, much pecked, hangs from a cleat.
    - text: Three decks have fallen in. Throw the boarding grapnel (<at>), or climb through sword-long splinters [harm 2 dodge].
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
    - A log book lies open <spot>. Every page for years reads, “Position unchanged. Spirits good.”
    - Stowed <nook> is a biscuit whose weevils spell out tomorrow’s weather, and occasionally other news.
    - A stowaway’s chart is hidden <nook>. It shows every path but the hidden ones, and where there used to be cheese.
    - A signal rocket stands <spot>, with a hundred feet of line attached. It flies straight [harm 2 dodge].
    - A pressgang’s shilling waits <nook>. Whoever you can get to pocket it must follow you until sunset.
    wandering:
    - Two wood thieves [threat 1] stagger by with a door, and use it as a ram.
    - A billy goat [threat 2], descended from the ship’s stores, repels boarders.
    - One cannonball bounds from deck to deck, looking for the lowest point [harm 2 dodge].
    - A dead bosun [threat 3] flogs anyone who is not visibly hauling on something.
    - A crab [threat 3], wearing a ship’s boat as its shell, snips at ankles.
    - A pressgang of three skeletons [threat 2] is still one hand short.
    - <name>, a wrecker [threat 2], claims everything aboard as salvage, including your boots.
    - A rope parts overhead, and a block swings through at head height [harm 2 dodge].
    - The admiral’s ape [threat 2] has found a pistol, and knows which end is which.
    - A bald parrot follows you, shouting “Boarders!” whenever you try to be quiet.
    loot:
    - a gold sextant, with an error that explains a good deal [worth 3]
    - an admiral’s diamond star, awarded in advance [worth 4]
    - a spyglass that shows any coast as it was yesterday [worth 3]
    - a cord with three knots, each holding a fair wind [worth 3]
    - a whale’s tooth, engraved with the whale’s side of the story [worth 2]
    - a lump of ambergris in a sock [worth 2]
    - a silver punch ladle, as long as an oar [worth 2]
    - a baby’s caul in a locket, whose wearer cannot sink [worth 3]
    - a bottle of rum that has been round the world twice [worth 1]
    - a chart of a pearl bed, tattooed on something leathery [worth 2]
    gates:
    - text: The ship’s boom sweeps to and fro across the only sound planks [harm 2 dodge].
      ways: Crawl beneath it, lasso it and make it fast, or jump on and ride across.
    - text: Wet sand has filled the passage, and a hat lies on it. Walkers sink [harm 2 endure].
      ways: Lay hatch covers, swing along the beams, or hole the hull and let it drain for a turn.
    - text: An octopus [threat 3] lives in a burst water tank, with an arm across each gap.
      ways: Give it eight things to hold, offer it a better jar, or drain the tank.
    - text: A swivel gun covers the gangway, with trip lines strung everywhere before it [harm 3 dodge].
      ways: Roll a cask ahead, throw water on the priming, or climb round outside the hull.
    upheavals:
    - verb: heel the ship over
      control: A chain <spot> pulls away the props that hold the hull upright.
      text: Until the next step, the ship lies on her side. Paths must be climbed, and loose cargo tumbles down them [harm 2 dodge].
    - verb: fire a broadside
      control: A lanyard <spot> fires every gun still aboard.
      text: Until the next step, smoke fills the paths and everyone is deaf. Anyone upright chokes [harm 1 endure]; crawlers pass unseen.
    - verb: beat to quarters
      control: A drum <spot> calls the dead crew to their stations.
      text: Until the next step, ghosts stampede along every path [harm 1 dodge]. They make way for anyone carrying a bucket or wearing gold braid.
