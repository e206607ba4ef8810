frames:
  watermill:
    about: A rambling mill over a river.
    scale: place
    setting: timber
    biomes: [stopped-clockworks, root-stair]
    names:
    - The Mill at Blackwater
    - Thirteen Stones
    - The Wheel That Never Rests
    openings:
    - This watermill has been added to by twelve millers, and straddles the river on legs. Everything inside trembles slightly.
    - The old mill will grind anything that is brought to it. Farmers come by daylight, and other customers later.
    - No drought or frost has ever stopped this mill’s wheel. The village is proud of that, and slightly afraid.
    doors:
    - A split sack lies <spot>. Its trail of flour leads back to a mill.
    - A wooden channel starts <spot>. Follow it towards the thudding, and you come to a watermill.
    words:
      worker: a miller’s carter
      horn: a tin flood trumpet
      food: a plaited harvest loaf
      garb: a reeve’s moleskin robe
      tool: a steel millstone pick
      light: a spark-proof horn lantern
      animal: a flour-white ferret
    feature:
    - name: Sack Hoist
      seen: A hooked chain rises through clapping trapdoors, beside a cord and some waiting sacks.
      text: Tug the cord, and whatever is hooked on goes up to the rafters.
      shape: shaft
      spot: beside the carters’ bench
      nook: behind the waiting sacks
      ploy: Lure <foe> here and hook the chain on, for a turn among the rafters. That takes a hug, so you may go too.
      props: [chains, sacks, ropes]
      outer: true
    - name: Sluice Walk
      seen: A footbridge crosses three sluice gates. Their windlasses are marked Work, Rest and Never.
      text: Opening Never sends the river over the bridge, and washes off everyone on it [harm 1 dodge].
      shape: chasm
      spot: on the sluice-keeper’s platform
      nook: in the grease locker
      ploy: Open Never, and the river sweeps <foe> off to the far end of the mill. It carries on through the village’s cabbages.
      props: [stream, wheel, bridge]
      outer: true
    - name: Bolting Room
      seen: Long silk sieves shake above the flour bins, with a noise like heavy rain.
      text: Nothing said here carries a yard. Each bin hides one person, who comes out white.
      shape: gallery
      spot: beside the flour bins
      nook: behind the spare sieves
      props: [machine, curtain, sacks]
    - name: Miller’s Kitchen
      seen: A great pot of porridge mutters on the hearth, beside an oak table.
      text: The table will bar a door. The pot swings out on a crane, and tips [harm 1 dodge].
      shape: chamber
      spot: beside the wide hearth
      nook: in the dough trough
      props: [fire, table, pots]
      outer: true
    - name: Meal Floor
      seen: Warm flour whispers down a row of spouts, each with a wooden stopper.
      text: Knocking out a stopper buries whoever is below to the waist, and shows every footprint afterwards.
      shape: hall
      spot: between the meal bins
      nook: under the toll table
      props: [pipes, sacks, table]
    - name: Cog Shop
      seen: Applewood gear teeth litter a bench, some in blossom. A spare cogwheel leans by the door.
      text: The wheel is six feet high, and rolls through anything in its way [harm 2 dodge].
      shape: ell
      spot: near the millwright’s bench
      nook: in the shavings box
      props: [gears, tools, flowers]
      outer: true
    - name: Dusty Porch
      seen: Twelve millers have left their shapes in flour on the wall, above a bench.
      text: Anyone well floured who stands still against the wall passes for a thirteenth.
      shape: tee
      spot: beside the mounting block
      nook: under the porch seat
      props: [benches, sacks]
      outer: true
    - name: Owl Loft
      seen: Barn owls line a beam under a round window, above a drift of tiny bones.
      text: The beam bears two people, unseen. A sudden light sends the owls into the face of its bearer.
      shape: turret
      spot: under the round window
      nook: in a broken winnowing basket
      props: [bird, bones, window]
    danger:
    - name: Wheel Pit
      seen: Beyond a dry landing, the great wheel comes down streaming, just above a slimy ledge.
      text: It drags under anyone who walks the ledge upright, or falls in. A crawler passes beneath.
      harm: 3 endure
      shape: lake
      spot: on the broad dry landing
      nook: in a locker behind the wheel
      ploy: If <foe> follows you along the ledge, the wheel provides several half-drowned circuits. You must lead on your belly, within grabbing distance.
      props: [wheel, stream]
      outer: true
    - name: Stone Floor
      seen: Millstones roar at the bottom of a polished wooden slope, under a hopper and bell.
      text: Whoever steps or is pushed onto the slope slides between the stones. Fixed staging runs round the wall.
      harm: 3 dodge
      shape: round
      spot: on the fixed staging
      nook: behind the hopper
      ploy: Lure <foe> onto the slope, and the stones grab your visitor. Stopping them short of murder takes all your provisions.
      props: [machine, bell, wheel]
    - name: Dust Loft
      seen: Flour hangs so thick that the rafters vanish. Old scorches fan out from the doorway.
      text: A flame or spark in the haze blasts everyone in it. The air by the open shutter is clear.
      harm: 2 dodge
      shape: hall
      spot: beside the open shutter
      nook: far back in the haze
      ploy: Tempt <foe> inside, and toss in a candle. The blast stuns your victim, unroofs the loft and deafens you for the day.
      props: [sacks, window]
    - name: Millpond
      seen: Lilies cover the water, by a punt and a willow. Long green fingers lie among the stems.
      text: They drag under anyone who swims or leans over. They cannot grip the punt.
      harm: 2 endure
      shape: lake
      spot: under the pollard willow
      nook: in the moored punt
      ploy: Lure <foe> to lean over the lilies, and the pond keeps its guest two turns. It will expect another from you every year.
      props: [pool, reeds, boat]
      outer: true
    - name: Gear Pit
      seen: Wooden cogs, tufted with hair and cloth, knock on both sides of a narrow plank.
      text: They catch loose clothing, and anyone jostled on the plank. Tuck everything in, and cross singly.
      harm: 2 dodge
      shape: cross
      spot: on the greaser’s platform
      nook: beneath the great spur wheel
      ploy: Drop a crowbar in, and the din will bring <foe> running, leaving everything unguarded. Flying cog teeth will wound one of you.
      props: [gears, wheel]
    - name: Drying Kiln
      seen: Oats toast on a floor of pierced tiles, golden in most places and black in some.
      text: Under the black oats the tiles are cracked, and drop a walker into the fire. The golden parts hold.
      harm: 2 dodge
      shape: octagon
      spot: by the raking door
      nook: in a bin beyond the tiles
      ploy: Rake fresh oats over the bad tiles and lure <foe> across, to be lamed by burns. The raking costs you your boot soles.
      props: [furnace, hay]
      outer: true
    - name: Black Rye Bin
      seen: Beyond a chalked line lies rye with purple horns. The mice on it are waltzing.
      text: Whoever stirs the grain breathes its dust, and dances until they drop. A wet cloth over the face protects.
      harm: 2 resist
      shape: chamber
      spot: outside the chalked line
      nook: under the spoiled rye
      ploy: Bake a bun of it for <foe>, who will jig helplessly for two turns. The baker breathes the flour, and dances too.
      props: [crates, sacks]
    - name: Eel Stage
      seen: An iron grating with loose bolts spans a tank that seethes with eels.
      text: The weight of two people tips both in, to be bitten. It bears one at a time.
      harm: 2 dodge
      shape: chasm
      spot: on the stone pier
      nook: in a basket beyond the grating
      ploy: Stand on the grating and call out, looking cornered, until <foe> joins you. You both go in, and the eels do not take sides.
      props: [pool, bridge, basket]
      outer: true
    opportunity:
    - name: Weed Rack
      seen: Everything the river carries fetches up on these bars, including a small, well-made box.
      text: The current pins swimmers under [harm 2 endure]. Someone lowered by the ankles could grab it, and find <treasure>.
      shape: gallery
      spot: on the raking platform
      nook: in the flotsam box
      props: [stream, railing]
      outer: true
    - name: Toll Cupboard
      seen: Behind the false weights stands a deep toll jar. A bald tail hangs over its rim.
      text: The rat is as big as a terrier [threat 2], and would come out for bacon. It sleeps on <treasure>.
      shape: closet
      spot: by the counting table
      nook: behind the false weights
      props: [pots, scales]
    - name: Millstone Graveyard
      seen: Worn millstones pave the yard, each over a miller. One is propped ajar, on a gleam.
      text: The prop is rotten, and drops the stone on whoever reaches in [harm 3 dodge]. Wedge it, to get <treasure>.
      shape: yard
      spot: beside the broadest stone
      nook: under a leaning millstone
      props: [graves, rocks]
      outer: true
    - name: Straw Room
      seen: A spinning wheel runs by itself, winding gold wire round and round a bundle.
      text: The wire is only brass, and slices fingers [harm 1 dodge] until the wheel is jammed. The bundle holds <treasure>.
      shape: turret
      spot: beside the spinning wheel
      nook: under the unspun straw
      props: [hay, wheel]
    - name: Tail Pool
      seen: A huge old pike lies under the alders, with a purse tangled in his beard of hooks.
      text: He savages grabbers [threat 3], but holds still for anyone unhooking him gently. The purse holds <treasure>.
      shape: lake
      spot: on the grassy landing
      nook: in a hollow alder
      props: [fish, stream, tree]
      outer: true
    - name: Apprentices’ Attic
      seen: Twelve beds have twelve perches. Ravens sit on them, round a knotted stocking.
      text: They go for a thief’s eyes [threat 2], but will trade for any human food. The stocking holds <treasure>.
      shape: gallery
      spot: between the narrow beds
      nook: under the end mattress
      props: [bed]
    - name: Bakehouse
      seen: One loaf sits far back in a roaring oven, with a metal corner poking through its crust.
      text: The long shovel is missing, and reaching in burns [harm 2 endure]. Baked inside is <treasure>.
      shape: apse
      spot: beside the kneading table
      nook: under the proving shelves
      props: [furnace, table]
      outer: true
    - name: Corn Dolly Room
      seen: Every harvest’s last sheaf hangs here, plaited into a woman. The biggest wears a bulging apron.
      text: She flails thieves [threat 3], but a dance shakes her pocket empty. It holds <treasure>.
      shape: octagon
      spot: on the threshing boards
      nook: behind the newest dolly
      props: [hay, rack]
    normal:
    - Open stairs, hollowed by men carrying sacks.
    - A catwalk beside a turning shaft, greasy and warm.
    - Floorboards with the river flickering between them.
    - A covered bridge, furred white on the inside.
    - Stepping stones made from broken millstones.
    - A crooked passage where two millers’ extensions fail to meet.
    - A ladder, with a cat on the middle rung.
    - Low doors, notched with the heights of floods.
    blocked:
    - text: A drive belt lashes across the way. Slip it off with the forked pole (<at>), or be flogged [harm 2 dodge].
      key: A forked pole, polished by leather, props up some drying sacks.
    - text: Damp wheat has sprouted into a solid wall. Use the sickle (<at>), or tear through and rouse the rats [harm 1 dodge].
      key: Stuck in a post is a sickle, tied with harvest ribbons.
    - text: The mill’s black dog lies across the threshold. Throw it the pudding (<at>), or be bitten [harm 2 dodge].
      key: A black pudding hangs from a pole, well above jumping height.
    - text: The footbridge has washed out. Lay the tailboard over (<at>), or swim the race and lose what you hold.
      key: A cart’s tailboard has been chalked with squares, for draughts.
    - text: A millstone has been rolled against the door. Shift it with the pinch bar (<at>), or strain [harm 1 endure].
      key: Someone has hung wet stockings along an iron pinch bar.
    - text: Wasps have papered over the hatch. Light the puffball smoker (<at>), or be stung [harm 1 endure].
      key: Dried puffballs fill a little bellows, labelled WASPS.
    hidden:
    - text: A thieving spout, by which the miller robs customers, big enough to climb.
      clue: Flour trickles from a knothole in one of the mill’s timbers.
    - text: A ledge behind the falling water of the weir.
      clue: Wet footprints, flecked with foam from the weir, start from nowhere.
    - text: The mill goblin’s door, knee high, behind a row of sacks.
      clue: One sack is nailed upright, and has a tiny boot scraper.
    - text: A bin with a hinged floor, used by the miller’s courting daughter.
      clue: A meal bin stands apart, a hair ribbon caught in its floor.
    - text: A disused tailrace, boarded over and dry.
      clue: Three old planks boom underfoot, and have mint growing between them.
    - text: The inside of a hollow willow, which the mill was built round.
      clue: One of the mill’s posts has put out leaves, and whistles.
    entrances:
    - At midnight the wheel slows for one minute, and can be climbed like a ladder.
    - Leave a sack on the bank with a penny on top. Be inside the sack.
    - Close the top sluice, a mile upstream, and the falling river uncovers an arch.
    extras:
    - A stone dresser sits <spot>, his hands blue with steel splinters. He will sharpen anything, including wits, painfully.
    - A hand quern is hidden <nook>. It grinds out porridge on request, and nobody remembers the word for stopping it.
    - The miller’s youngest sits <spot> with his inheritance, a cat. The cat would like a word with you about boots.
    - A bag of thistledown meal is stowed <nook>. Bread made from it leaves you, for an hour, too light to leave footprints.
    - A widow waits <spot> with one cupful of gleanings. Get it ground, and her bannock will feed you for a week.
    wandering:
    - A donkey [threat 1], still walking its old delivery round, kicks aside whoever is standing on it.
    - Something green [threat 3] keeps pace beneath the floorboards, and reaches up for an ankle.
    - <name>, white from head to foot and tired of being screamed at, screams first and brings company.
    - A column of rats [threat 1] takes its customary sixteenth of your food, by force if need be.
    - A drive belt snaps, and comes down the passage like a whip [harm 2 dodge].
    - Two farmers [threat 2] with their own scales take you for the miller’s men, and want their weight back.
    - The mill goblin [threat 2], unthanked for years, drops weights on you from the beams.
    - A spare millstone has worked loose, and is coming your way on its edge [harm 3 dodge].
    - The fourth miller [threat 3], long dead, grabs your wrist to see whether you are ready for grinding.
    - Five geese [threat 1], fat on sweepings, hold the way against all comers.
    loot:
    - a miller’s thumb of solid gold, made for leaning on scales [worth 3]
    - a skein of straw, most of it spun into gold [worth 3]
    - a pepper mill that has never needed filling [worth 2]
    - a charter to the whole river, on otter skin [worth 4]
    - a silver scoop that sours at the touch of poison [worth 2]
    - a string of river pearls, graded through a flour sieve [worth 3]
    - a crock of leaven that raises a loaf in one minute [worth 1]
    - a pot of cog grease, enough to silence any hinge or armour [worth 1]
    - a set of honest brass weights, never used [worth 2]
    - a late customer’s payment, in coins that are always warm [worth 2]
    gates:
    - text: The way crosses a deep bin of running grain, which swallows walkers [harm 3 endure].
      ways: Shut the spout beneath, crawl over on a door, or go hand over hand along the rafters.
    - text: A row of fulling hammers pounds the whole width of the passage [harm 2 dodge].
      ways: Dance through in time, prop each as it rises, or knock the cam off the shaft.
    - text: The only bridge is a turning oak shaft, wet and greasy, above the race [harm 2 dodge].
      ways: Run it like a log, wrap it in sacking, or jam its bearing for a moment.
    - text: A troll [threat 4] has moved in under the floor, and takes one traveller in sixteen.
      ways: Persuade him that he has miscounted, pay in bread, or send a well-dressed sack ahead.
    upheavals:
    - verb: draw the top sluice
      control: A ratchet <spot> lets the whole river through the mill.
      text: Until the next step, water races knee deep along every path, felling waders [harm 1 dodge]. A plank or trough makes a very fast sledge.
    - verb: burst the flour bins
      control: One long peg <spot> holds every flour bin shut.
      text: Until the next step, white fog hides everybody from everybody. Any naked flame explodes, hurting all in its room [harm 2 dodge].
    - verb: throw every belt into gear
      control: An ash lever <spot> starts all the mill’s machinery at once.
      text: Until the next step, belts thrash along every path [harm 2 dodge]. Whoever catches hold of one is whisked to the next room.
