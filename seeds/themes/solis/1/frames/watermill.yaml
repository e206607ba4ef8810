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
    - No drought or frost has ever stopped this mill's wheel. The village is proud of that, and lives well away.
    doors:
    - A floury plank starts <spot>, and crosses black water to the door of a mill.
    - Follow the wooden channel <spot>, towards the thudding, and you come to a watermill.
    words:
      worker: a miller's carter
      horn: a tin flood trumpet
      food: a plaited harvest loaf
      garb: a reeve's moleskin robe
      tool: a steel millstone pick
      light: a spark-proof horn lantern
      animal: a flour-white ferret
    feature:
    - name: Sack Hoist
      text: A chain rises through clapping trapdoors. Tug the cord, and whatever is hooked on goes to the rafters.
      spot: on the carters' bench
      nook: behind the waiting sacks
      ploy: Hook <foe> by the belt and tug. It takes a hug to get the hook in, and you may go up together.
      props: [chains, sacks, ropes]
      outer: true
    - name: Sluice Walk
      text: Three gates share out the river, each with its own windlass. The marks read Work, Rest and Never.
      spot: on the sluice-keeper's platform
      nook: in the grease locker
      ploy: Open Never, and the river runs through whichever room holds <foe>. It carries on through the village's cabbages.
      props: [stream, wheel, bridge]
      outer: true
    - name: Bolting Room
      text: Silk sieves shake out fine from coarse. Speak through them, and only the true part comes out.
      spot: beside the flour bins
      nook: under a spare sieve
      ploy: Hang a sieve between yourself and <foe>, and you will hear what is really meant. It sifts in both directions.
      props: [machine, curtain, sacks]
    - name: Miller's Kitchen
      text: A bowl of cream waits by the hearth. Chores named aloud here get done when nobody is looking.
      spot: in the chimney corner
      nook: in the dough trough
      ploy: Ask, and small hands will knot the laces and hide the weapons of <foe>. They take your favourite possession as wages.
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
      spot: at the millwright's bench
      nook: in the shavings box
      ploy: Fit a flowering cog, and branches will burst through the mill, fencing in <foe>. They block one path of yours as well.
      props: [gears, table, flowers]
      outer: true
    - name: Dusty Porch
      text: Generations of millers have left their shapes in flour on the wall. Fit yourself into one, and it clings.
      spot: on the mounting block
      nook: under the porch seat
      ploy: Wearing a dead miller, you could order <foe> off the premises with terrible authority. He is slow to give your body back.
      props: [benches, sacks]
      outer: true
    - name: Owl Loft
      text: Barn owls line the beam above a drift of tiny bones. They work for mice, and take other commissions.
      spot: under the round window
      nook: in a broken winnowing basket
      ploy: They will harry <foe> in silence and put out every lamp. Their fee is any pet or familiar in your company.
      props: [nest, bones]
    danger:
    - name: Wheel Pit
      text: The great wheel comes down streaming, a foot from the slimy ledge. It takes anyone who walks upright.
      spot: on the dry bearing block
      nook: in a niche behind the wheel
      ploy: Trip <foe> into a bucket for a few half-drowned circuits. You will need both hands, and the ledge has no rail.
      props: [wheel, stream]
      outer: true
    - name: Stone Floor
      text: A bell rings when the millstones run empty. Then the floor tilts, and feeds them whatever is standing there.
      spot: on the dresser's fixed staging
      nook: inside the hopper
      ploy: Choke off the grain as <foe> walks in. The stones will take boots and courage, and must then be fed your provisions.
      props: [machine, bell, wheel]
    - name: Dust Loft
      text: Flour hangs so thick that the rafters vanish. Old scorches fan from the doorway. Any flame explodes.
      spot: beside the open shutter
      nook: far back in the haze
      ploy: Hand <foe> a lit candle and point this way. The blast will leave one stunned enemy, and no roof.
      props: [sacks, ladder]
    - name: Millpond
      text: Lilies cover the water, and a comb lies on the bank. Green arms take whoever picks it up.
      spot: under the pollard willow
      nook: in the moored punt
      ploy: Tell <foe> that the comb is priceless. The pond will keep its guest for a night, and expect another from you yearly.
      props: [pool, reeds, boat]
      outer: true
    - name: Gear Pit
      text: Wooden cogs mesh in the dark, tufted with hair. The only way through is in step with their knocking.
      spot: on the greaser's step
      nook: beneath the great spur wheel
      ploy: Drop a crowbar in, and flying teeth will pelt <foe> from three rooms away. The mill will hate you, and show it.
      props: [gears, columns]
    - name: Drying Kiln
      text: Oats toast on a floor of pierced tiles. Where the oats are black, the tiles break over the fire.
      spot: by the raking door
      nook: under the blackest oats
      ploy: Rake fresh oats over the bad tiles, and <foe> will dance. Doing it properly burns the soles off your boots.
      props: [furnace, hay]
      outer: true
    - name: Black Rye Bin
      text: This grain has purple horns, and the mice are waltzing. Breathe its dust, and you dance until you drop.
      spot: outside the chalked line
      nook: under the spoiled rye
      ploy: Bake a bun of it, and <foe> will jig helplessly for two turns. The baker will be the partner.
      props: [crates, sacks]
    - name: Eel Stage
      text: The grating heaves with eels, and its bolts are loose. A second person's weight tips everybody in.
      spot: on the stone pier
      nook: in the farthest eel basket
      ploy: Wait on the grating, looking cornered, until <foe> joins you. The eels bite without taking sides.
      props: [nets, stream, cage]
      outer: true
    opportunity:
    - name: Weed Rack
      text: Everything the river carries fetches up on these bars. Be lowered by the ankles, and you can grab <treasure>.
      spot: on the raking platform
      nook: in the flotsam box
      props: [stream, rails]
      outer: true
    - name: Toll Cupboard
      text: The miller's measuring dish is deeper inside than out. Reach in to the shoulder, past something furry, for <treasure>.
      spot: by the counting table
      nook: behind the false weights
      props: [shelves, pots]
    - name: Millstone Graveyard
      text: Worn stones pave the yard, each over a miller. Lever up the one lying face down to uncover <treasure>.
      spot: on the broadest stone
      nook: under a leaning millstone
      props: [graves, rocks]
      outer: true
    - name: Straw Room
      text: Half the straw has been spun into gold-coloured string. Guess the spinner's name, signed everywhere, and receive <treasure>.
      spot: beside the spinning wheel
      nook: under the unspun straw
      props: [hay, wheel]
    - name: Otter Holt
      text: Otters live under the floor, and love a game. Beat them at fetching, and the prize is <treasure>.
      spot: on the muddy landing
      nook: among the alder roots
      props: [stream, tree]
      outer: true
    - name: Apprentices' Attic
      text: Twelve beds have twelve perches, and black feathers everywhere. Sleep a turn, risking a beak, and wake holding <treasure>.
      spot: between the narrow beds
      nook: under the end mattress
      props: [bed, nest]
    - name: Bakehouse
      text: One loaf has been baking for years, unburnt. Take it out bare-handed, and it breaks open on <treasure>.
      spot: at the kneading table
      nook: in a proving basket
      props: [furnace, table]
      outer: true
    - name: Corn Dolly Room
      text: Every harvest's last sheaf hangs here, plaited and watching. Partner the oldest in a dance, and she sheds <treasure>.
      spot: on the threshing boards
      nook: behind the newest dolly
      props: [hay, rack]
    normal:
    - Open stairs, hollowed by men carrying sacks.
    - A catwalk beside a turning shaft, greasy and warm.
    - Floorboards with the river flickering between them.
    - A covered bridge, furred white on the inside.
    - Stepping stones made from broken millstones.
    - A crooked passage where two millers' extensions fail to meet.
    - A ladder, with a cat on the middle rung.
    - Low doors, notched with the heights of floods.
    blocked:
    - text: A drive belt lashes across the way. Slip it off with the forked pole (<at>), or take a flogging.
      key: A forked pole, polished by leather, props up a sagging shelf.
    - text: Damp wheat has sprouted into a solid wall. Use the sickle (<at>), or tear through and rouse the rats.
      key: Stuck in a beam is a sickle, tied with harvest ribbons.
    - text: The mill's black dog lies across the threshold. Throw it the pudding (<at>), or be bitten, and never quite heal.
      key: A black pudding hangs from a nail, well above jumping height.
    - text: The footbridge has washed out. Lay the tailboard over (<at>), or swim the race and lose what you hold.
      key: A long wagon tailboard has been set up for skittles.
    - text: A millstone has been rolled against the door. Shift it with the pinch bar (<at>), or strain your back.
      key: Someone has hung wet stockings along an iron pinch bar.
    - text: Wasps have papered over the hatch. Light the puffball smoker (<at>), or go through with your eyes swelling shut.
      key: Dried puffballs fill a little bellows, labelled WASPS.
    hidden:
    - text: A thieving spout, by which the miller robs customers, big enough to climb.
      clue: Flour trickles from a knothole, well away from any machinery.
    - text: A ledge behind the falling water of the weir.
      clue: Wet footprints start from a shutter that overlooks only water.
    - text: The mill goblin's door, knee high, behind a row of sacks.
      clue: One sack is nailed upright, and has a tiny boot scraper.
    - text: A bin with a hinged floor, used by the miller's courting daughter.
      clue: A hair ribbon is caught in the bottom of a bin.
    - text: A disused tailrace, boarded over and dry.
      clue: Three floorboards boom underfoot, and have mint growing between them.
    - text: The inside of a hollow willow, which the mill was built round.
      clue: One corner post has put out leaves, and whistles in draughts.
    entrances:
    - At midnight the wheel pauses for one minute, and can be climbed like a ladder.
    - Leave a sack on the bank with a penny on top. Be inside the sack.
    - Close the top sluice, a mile upstream, and the falling river uncovers an arch.
    extras:
    - A stone dresser sits <spot>, his hands blue with steel splinters. He will sharpen anything, including wits, painfully.
    - A hand quern is hidden <nook>. It grinds out porridge on request, and nobody remembers the word for stopping it.
    - The miller's youngest sits <spot> with his inheritance, a cat. The cat would like a word with you about boots.
    - A bag of thistledown meal is stowed <nook>. Bread made from it leaves you, for an hour, too light to leave footprints.
    - A widow waits <spot> with one cupful of gleanings. Get it ground, and her bannock will feed you for a week.
    wandering:
    - A donkey walks its delivery round, years after the last sack.
    - Something under the floor keeps pace with you, swimming.
    - A boy, white from head to foot, is tired of being screamed at.
    - Mice carry off a single ear of wheat, like a coffin.
    - The millwright listens to each post in turn, and looks increasingly worried.
    - A farmer with his own scales demands that you witness something.
    home:
      trouble: devil
      titles:
      - Ground Young
      - The Grey Flour
      - Where the Years Go
      opening: The miller signed a paper, and now his mill grinds old people young. They go in at the hopper and run out laughing. Nobody asked where the years went, until the children who eat the village bread began turning grey.
      signs:
      - Crutches and ear trumpets are heaped <spot>, flung down by satisfied customers.
      - Grey flour is bagged <nook>. One taste gives you a stranger's bad hip.
      - A bald, stooped person sits <spot>, playing with a wooden horse.
      - The bakery's order, left <nook>, is for school buns.
      clock:
      - The stones quicken, and another young voice whoops.
      - Grey dust fills the air. Your knees begin to ache.
      - The morning bread goes out, and the children die of age.
      want:
        who: Little Zdenka
        text: Little Zdenka, seven, leans on a stick <spot>, wrinkled as a walnut. She offers all her marbles for making <foe> take the years back.
      foe:
        who: the Journeyman
        text: The Journeyman, a devil, bags flour <spot>. Each flung handful ages you a decade. His contract forbids him to taste it or refuse customers.
      levers:
      - text: A baker has hidden one grey loaf <nook>. Get <foe> to eat a slice, toasted and buttered, and every year goes home.
        rumour: The baker shut her shop, and carried the last of the batch to <where>.
      - text: An old nun waits <spot>, willing to go through the stones. <foe> dare not touch her blessed bones, and must turn a customer away.
        rumour: A sister of ninety has reached <where>, and is rolling up her sleeves.
      secrets:
      - text: A young woman dances <spot>. She is the grandmother of <want>, and was a day from death. Undoing the grinding leaves her that day.
        rumour: A girl at <where> knows all the old songs, and avoids the children.
      - text: The miller has hidden a petition <nook>. Every elder signed it after learning where the years went. They will fight anyone who threatens <foe>.
        rumour: The old folk met at <where>, and came away not looking at each other.
      wandering: A lad with an old man's cough carries sacks for <foe>, in gratitude.
      beyond: The miller fled here with his copy of the contract, and had almost arranged to catch out <foe> when his nerve failed.
