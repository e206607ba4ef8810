frames:
  watermill:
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
      text: A chain rises through clapping trapdoors. Tug the cord, and whatever is hooked on goes to the rafters.
      spot: beside the carters’ bench
      nook: behind the waiting sacks
      ploy: Lure <foe> here and hook the chain on, for a turn among the rafters. That takes a hug, so you may go too.
      props: [chains, sacks, ropes]
      outer: true
    - name: Sluice Walk
      text: Three sluice gates share out the river. Their windlasses are marked Work, Rest and Never.
      spot: on the sluice-keeper’s platform
      nook: in the grease locker
      ploy: Open Never, and the river sweeps <foe> off to the far end of the mill. It carries on through the village’s cabbages.
      props: [stream, wheel, bridge]
      outer: true
    - name: Bolting Room
      text: Silk sieves shake out fine from coarse. Speak through them, and only the true part comes out.
      spot: beside the flour bins
      nook: behind the spare sieves
      ploy: Carry a sieve to <foe> and talk through it, and you will hear no lies. It sifts your own words too.
      props: [machine, curtain, sacks]
    - name: Miller’s Kitchen
      text: A bowl of cream waits by the hearth. Chores named aloud here get done when nobody is looking.
      spot: beside the wide hearth
      nook: in the dough trough
      ploy: Ask, and small hands will hide one thing that <foe> relies on, for a turn. They take your favourite possession as wages.
      props: [fire, table, pots]
      outer: true
    - name: Meal Floor
      text: Warm flour whispers down the spouts, carrying voices from other rooms. Each spout has a wooden stopper.
      spot: between the meal bins
      nook: under the toll table
      ploy: Listen at the right spout, and you learn what <foe> will do next. You come away white, and leave tracks everywhere.
      props: [pipes, sacks, table]
    - name: Cog Shop
      text: Applewood teeth for the gears are carved here. Those left on the bench overnight have come into blossom.
      spot: near the millwright’s bench
      nook: in the shavings box
      ploy: Fit a flowering cog, and branches will burst through the mill, fencing in <foe>. They block one path of yours as well.
      props: [gears, tools, flowers]
      outer: true
    - name: Dusty Porch
      text: Generations of millers have left their shapes in flour on the wall. Fit yourself into one, and it clings.
      spot: beside the mounting block
      nook: under the porch seat
      ploy: Wear a dead miller’s shape, and <foe> will leave any room at your order. The miller is slow to give your body back.
      props: [benches, sacks]
      outer: true
    - name: Owl Loft
      text: Barn owls line the beam above a drift of tiny bones. They work for mice, and take other commissions.
      spot: under the round window
      nook: in a broken winnowing basket
      ploy: Hire them, and they will harry <foe> to distraction for a turn. Their fee is a pet, or all the meat you carry.
      props: [bird, bones, window]
    danger:
    - name: Wheel Pit
      text: The great wheel comes down streaming, just above a slimy ledge. It drags under anyone who walks there upright.
      spot: on the broad dry landing
      nook: in a locker behind the wheel
      ploy: If <foe> follows you along the ledge, the wheel provides several half-drowned circuits. You must lead on your belly, within grabbing distance.
      props: [wheel, stream]
      outer: true
    - name: Stone Floor
      text: A bell rings when the millstones run empty. Then the floor tilts, and feeds them whatever is standing there.
      spot: on the fixed staging
      nook: behind the hopper
      ploy: Call <foe> in and choke off the grain, and the stones will grab your visitor. Stopping them short of murder takes all your provisions.
      props: [machine, bell, wheel]
    - name: Dust Loft
      text: Flour hangs so thick that the rafters vanish. Old scorches fan from the doorway. Any flame explodes.
      spot: beside the open shutter
      nook: far back in the haze
      ploy: Tempt <foe> inside, and toss in a candle. The blast stuns your victim, unroofs the loft and deafens you for the day.
      props: [sacks, window]
    - name: Millpond
      text: Lilies cover the water, and a comb lies on the bank. Green arms drag under whoever picks it up.
      spot: under the pollard willow
      nook: in the moored punt
      ploy: Send word to <foe> that the comb is priceless. The pond keeps its guest overnight, and will expect another from you every year.
      props: [pool, reeds, boat]
      outer: true
    - name: Gear Pit
      text: Wooden cogs, tufted with hair, knock in the dark. Cross out of step with the knocking, and be mangled.
      spot: on the greaser’s platform
      nook: beneath the great spur wheel
      ploy: Drop a crowbar in, and the din will bring <foe> running, leaving everything unguarded. Flying cog teeth will wound one of you.
      props: [gears, wheel]
    - name: Drying Kiln
      text: Oats toast on a floor of pierced tiles. Where the oats are black, the tiles break over the fire.
      spot: by the raking door
      nook: in a bin beyond the tiles
      ploy: Rake fresh oats over the bad tiles and lure <foe> across, to be lamed by burns. The raking costs you your boot soles.
      props: [furnace, hay]
      outer: true
    - name: Black Rye Bin
      text: This grain has purple horns, and the mice are waltzing. Breathe its dust, and you dance until you drop.
      spot: outside the chalked line
      nook: under the spoiled rye
      ploy: Bake a bun of it for <foe>, who will jig helplessly for two turns. The baker breathes the flour, and dances too.
      props: [crates, sacks]
    - name: Eel Stage
      text: A grating with loose bolts covers a tank of biting eels. The weight of two people tips it.
      spot: on the stone pier
      nook: in a basket beyond the grating
      ploy: Stand on the grating and call out, looking cornered, until <foe> joins you. You both go in, and the eels do not take sides.
      props: [fish, tub, basket]
      outer: true
    opportunity:
    - name: Weed Rack
      text: Everything the river carries fetches up on these bars. Be lowered by the ankles, and you can grab <treasure>.
      spot: on the raking platform
      nook: in the flotsam box
      props: [stream, railing]
      outer: true
    - name: Toll Cupboard
      text: The miller’s measuring dish is deeper inside than out. Reach in to the shoulder, past something furry, for <treasure>.
      spot: by the counting table
      nook: behind the false weights
      props: [scales, pots, table]
    - name: Millstone Graveyard
      text: Worn stones pave the yard, each over a miller. Lever up the one lying face down to uncover <treasure>.
      spot: beside the broadest stone
      nook: under a leaning millstone
      props: [graves, rocks]
      outer: true
    - name: Straw Room
      text: Spun straw loops across the floor, spelling a name. Climb high enough to read it, and down drops <treasure>.
      spot: beside the spinning wheel
      nook: under the unspun straw
      props: [hay, wheel]
    - name: Tail Pool
      text: An old trout wears a beard of hooks. Tickle him out and unpick them, and he fetches you <treasure>.
      spot: on the grassy landing
      nook: in a hollow alder
      props: [fish, stream, tree]
      outer: true
    - name: Apprentices’ Attic
      text: Twelve beds have twelve perches. Sleep here a turn, and you wake with black feathers for hair, holding <treasure>.
      spot: between the narrow beds
      nook: under the end mattress
      props: [bed]
    - name: Bakehouse
      text: One loaf has been baking for years, unburnt. Take it out bare-handed, and it breaks open on <treasure>.
      spot: beside the kneading table
      nook: under the proving shelves
      props: [furnace, table]
      outer: true
    - name: Corn Dolly Room
      text: Every harvest’s last sheaf hangs here, plaited and watching. Partner the oldest in a dance, and she sheds <treasure>.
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
    - text: A drive belt lashes across the way. Slip it off with the forked pole (<at>), or take a flogging.
      key: A forked pole, polished by leather, props up some drying sacks.
    - text: Damp wheat has sprouted into a solid wall. Use the sickle (<at>), or tear through and rouse the rats.
      key: Stuck in a post is a sickle, tied with harvest ribbons.
    - text: The mill’s black dog lies across the threshold. Throw it the pudding (<at>), or be bitten, and never quite heal.
      key: A black pudding hangs from a pole, well above jumping height.
    - text: The footbridge has washed out. Lay the tailboard over (<at>), or swim the race and lose what you hold.
      key: A cart’s tailboard has been chalked with squares, for draughts.
    - text: A millstone has been rolled against the door. Shift it with the pinch bar (<at>), or strain your back.
      key: Someone has hung wet stockings along an iron pinch bar.
    - text: Wasps have papered over the hatch. Light the puffball smoker (<at>), or go through with your eyes swelling shut.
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
    - A donkey walks its delivery round, years after the last sack.
    - Something in the water below keeps pace with you, swimming.
    - A boy, white from head to foot, is tired of being screamed at.
    - Mice carry off a single ear of wheat, like a coffin.
    - The millwright listens to each post in turn, and looks increasingly worried.
    - A farmer with his own scales demands that you witness something.
