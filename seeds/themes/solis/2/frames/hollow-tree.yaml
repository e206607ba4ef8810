frames:
  hollow-tree:
    about: A village inside a giant oak.
    scale: place
    setting: tree
    biomes: [root-stair, salt-orchard]
    names:
    - The Parish of Oak
    - Great Grandmother Bole
    - A Village with Leaves
    openings:
    - A whole village lives inside this hollow oak, eight storeys deep. Its people think the ground rather common.
    - It takes ten minutes to walk round this tree. There are chimneys among the branches, and washing.
    - This oak was hollow before the first family moved in. Every spring their doorways have to be cut again.
    - This oak has a chapel, a tavern and forty front doors. In a gale, the whole parish is seasick.
    - Three armies have marched under this oak without noticing the village in it.
    - The streets in this hollow oak run straight up. It is a foot further to market every year.
    doors:
    - A stray bough ends <spot>. Walk along it, and you reach a village-sized tree.
    - A passenger basket waits <spot>. Its rope hauls you off to a village inside an oak.
    words:
      worker: a bark-warden
      horn: a bugle bored from a twig
      food: a stack of acorn pancakes
      garb: a mayor’s mantle of jay feathers
      tool: a sap tapper’s auger
      light: a glow-worm lantern
      animal: a red squirrel in harness
    feature:
    - name: Root Green
      seen: A ribboned maypole and a skittle alley stand on turf between two roots.
      text: The ribbons are forty feet long, and strong enough to swing on.
      shape: yard
      spot: beside the maypole
      nook: under the skittles bench
      ploy: Run round <foe> with a maypole ribbon, and the tangle holds for a turn. You pass within reach three times.
      props: [benches, banner]
      outer: true
    - name: Ring Room
      seen: Tiny desks face a polished wall, where every year’s growth is labelled.
      text: The wall shows round the corner like a mirror. The cupboard hides one.
      shape: ell
      spot: before the polished wall
      nook: in the schoolmistress’s cupboard
      props: [shelves]
    - name: Basket Lift
      seen: Baskets hang at a loading stage, balanced against sacks of acorns.
      text: Kick a sack off, and a basket shoots its rider thirty feet up.
      shape: shaft
      spot: on the loading stage
      nook: behind the counterweight sacks
      ploy: Offer <foe> a ride, with too few sacks, and the basket sticks halfway for two turns. The midwife needs it in one.
      props: [basket, sacks, ropes]
      outer: true
    - name: Sap Tavern
      seen: Taps are driven straight into the wall, behind a bar and burr-wood tables.
      text: An open tap soon coats the floor in syrup. Nobody can run there.
      shape: chamber
      spot: at the burr-wood tables
      nook: behind the bar
      ploy: Open every tap as <foe> comes in, and syrup wins you a turn. You leave sticky footprints wherever you go.
      props: [barrels, table, benches]
    - name: Owl Post
      seen: Owls doze in numbered holes, above a perch and a jar of mice.
      text: Throw a mouse at someone, and every owl follows it [harm 1 dodge].
      shape: turret
      spot: below the sorting perch
      nook: in the parcels hollow
      ploy: Slip a mouse to <foe>, who will be mobbed by owls for a turn. Flying home, they show where you are.
      props: [bird, shelves]
      outer: true
    - name: Gall Cottages
      seen: Round brown houses, grown from wasp stings, dangle along a shared veranda.
      text: Each hangs by one stalk. Cut, it rolls away with whoever is inside.
      shape: gallery
      spot: on the shared veranda
      nook: in a half-grown cottage
      ploy: Get chased through a cottage and cut its stalk, and <foe> rolls away for a turn. Your pack sticks in the back window.
      props: [hut, sign]
    - name: Fork Pond
      seen: Ducks paddle where the trunk divides. A plank dam holds the water in.
      text: Pulling the plank washes everyone below it off their feet.
      shape: lake
      spot: on the mossy bank
      nook: under the washing stone
      ploy: Pull the plank as <foe> passes, for a turn’s head start. The ducks follow you afterwards, complaining loudly.
      props: [pool, bird]
      outer: true
    - name: Heartwood Chapel
      seen: Carved pews face one living pillar, which has a slow pulse.
      text: An ear against the pillar hears any footsteps in the neighbouring rooms.
      shape: apse
      spot: among the carved pews
      nook: behind the pillar
      ploy: Listen at the pillar for a turn, and learn the rounds that <foe> makes. You hear only heartbeats for an hour afterwards.
      props: [tree, benches, altar]
    danger:
    - name: Acorn Fall
      seen: Keg-sized acorns sway over a cratered boardwalk and a slate-roofed shelter.
      text: Running or fighting shakes them down on everyone outside the shelter.
      harm: 2 dodge
      shape: yard
      spot: under the slate-roofed shelter
      nook: in the newest crater
      ploy: Lure <foe> onto the boardwalk and shake the bough, for a knockout. Whoever shakes it must stand in the open too.
      props: [rocks, hut]
      outer: true
    - name: Rotten Floor
      seen: Inside a solid rim, the floor is orange, and soft as cake.
      text: Anyone heavier than a child drops two storeys. The rim is sound.
      harm: 2 dodge
      shape: round
      spot: on the solid outer rim
      nook: on a stump in mid-floor
      ploy: Have your lightest companion taunt <foe> here and skip across, and the pursuer crashes through. You will owe the family below a ceiling.
      props: [pit]
    - name: Woodpecker’s Wall
      seen: Daylight enters through fresh holes, all along a wall patched with iron.
      text: Scratch or knock near the holes, and a yard of beak stabs through.
      harm: 3 dodge
      shape: gallery
      spot: behind the iron sheeting
      nook: just under the newest hole
      ploy: Scratch the wall while being chased past, and the beak will pin <foe>. Encouraged, the bird follows you along the outside.
      props: [bird]
      outer: true
    - name: Amber Gallery
      seen: Beside a sanded walkway, resin creeps down the walls. There is a postman in it.
      text: One touch sticks, and struggling draws you under. Oil or heat frees you.
      harm: 2 endure
      shape: nave
      spot: on the sanded walkway
      nook: in a hollow above the flow
      ploy: Smear some on a gift and carry it to <foe>, who will be stuck to it for days. You lose a glove, and skin.
      props: [crystals, statue]
    - name: Lightning Scar
      seen: Beyond some water butts, smoke curls in and out of two charred shutters.
      text: Open either, or fall against it, and flame bursts out ten feet.
      harm: 2 dodge
      shape: gallery
      spot: beside the water butts
      nook: behind the warmer shutter
      ploy: Lure <foe> past and open both shutters, and flame cuts off the way back. It cuts off yours too.
      props: [fire, barrels]
      outer: true
    - name: Grub Tunnels
      seen: Round holes dribble sawdust beside a tin-plated platform. Something is chewing.
      text: Blind grubs bite whatever stands before a hole. They cannot chew tin.
      harm: 2 dodge
      shape: cavern
      spot: on the tin-plated platform
      nook: a little way down a tunnel
      ploy: Dribble a trail of sap, and the grubs will eat the floor from under <foe>. They go on to whoever smells of sap.
      props: [pit]
    - name: Long Bough
      seen: A broad branch narrows, and the handrail stops where it starts to sway.
      text: Past the rail, gusts fling off anyone upright. Crawling is safe.
      harm: 3 dodge
      shape: gallery
      spot: at the bough’s broad base
      nook: in a nest near the tip
      ploy: Get chased to the tip and jump, and the branch flings <foe> into a distant hedge. Only a washing line breaks your fall.
      props: [railing, nest]
      outer: true
    - name: Closing Room
      seen: Round a tin-covered floor, furniture sticks out of the walls, half swallowed.
      text: Bark grips and crushes whoever touches a wall. They must be cut out.
      harm: 1 endure
      shape: chamber
      spot: on the tin-covered floor
      nook: in a sinking wardrobe
      ploy: Invite <foe> to rest against the wall, and bark will grip within minutes. Whoever leans alongside, chatting, must be cut out too.
      props: [bed, table]
    opportunity:
    - name: Squirrel’s Bank
      seen: A pony-sized squirrel counts a heap of nuts. One nut has hinges.
      text: The squirrel [threat 3] attacks thieves, but swaps for anything rounder. Inside is <treasure>.
      shape: cavern
      spot: beside the nut heap
      nook: in a forgotten cache
      props: [tracks, nest]
      outer: true
    - name: Lovers’ Bark
      seen: Initials cover the wall by a courting seat. One carved heart hums, and glints.
      text: Behind it, hornets [harm 2 endure] have nested round <treasure>. Smoke calms them.
      shape: apse
      spot: beside the courting seat
      nook: in a hollow full of letters
      props: [benches]
    - name: Woodcutter’s Notch
      seen: Above a ledge, a huge notch creaks. An axe and a pack are wedged inside.
      text: Unless propped, it snaps shut when either moves [harm 3 dodge]. The pack holds <treasure>.
      shape: ell
      spot: on the ledge of the notch
      nook: at the back of the notch
      props: [tools, sacks]
      outer: true
    - name: Mistletoe Loft
      seen: Beyond a platform, mistletoe grows over a long drop, with a bundle in it.
      text: Its branch snaps under anyone in armour [harm 2 dodge]. The bundle holds <treasure>.
      shape: octagon
      spot: on the druids’ platform
      nook: under a folded white sheet
      props: [tree]
    - name: Kite Snag
      seen: Lost kites flap in the thin twigs above a fork. One carries a parcel.
      text: Shoot its string, or climb [harm 2 dodge], to bring down <treasure>.
      shape: turret
      spot: in the last strong fork
      nook: in an old rook’s nest
      props: [tree, ropes]
      outer: true
    - name: Root Cellar
      seen: Behind shelves of cheese, the taproot grips a dead king and his casket.
      text: Watered, the root unclenches. Cut, it lashes [harm 2 dodge]. The casket holds <treasure>.
      shape: chamber
      spot: among the cheese shelves
      nook: behind the king’s shield
      props: [coffin, shelves, barrels]
    - name: Bracket Terraces
      seen: Shelves of fungus climb the trunk to a satchel. The lowest has snapped.
      text: Each bears weight only once [harm 2 dodge]. Save some for returning with <treasure>.
      shape: stair
      spot: on the broad bottom terrace
      nook: under a dry overhang
      props: [mushrooms, stairs]
      outer: true
    - name: Dormouse Bedroom
      seen: A dormouse as big as a haystack snores on the corner of a box.
      text: Tickled, it rolls off <treasure>. Shoved, it rolls onto the shover [harm 2 dodge].
      shape: round
      spot: beside the sleeping dormouse
      nook: in the spare bedding
      props: [nest, hay]
    normal:
    - A stair cut round the inside of the bark.
    - A rope bridge, pegged with somebody’s stockings.
    - A branch wide enough for carts, with a milestone.
    - Beetle borings, whitewashed and given a street name.
    - Pegs in the trunk, spaced for long-armed people.
    - A hollow limb that creaks like a ship.
    - An ivy stem, with steps worn into it.
    - A lane of round doors, smelling of toast.
    - A ramp of packed leaves, soft as a mattress.
    - Glow-worms in jam jars light a crack in the grain.
    - A squirrel run, with a rope for the elderly.
    - A balcony of bark, lined with window boxes.
    blocked:
    - text: The doorway has healed to a slit. Widen it with the adze (<at>), or strip and be squeezed [harm 1 endure].
      key: A door-cutter’s adze is stuck in the wood, holding his lunch.
    - text: Hornets have papered over the passage. Wear the wicker suit (<at>), or burst through and swell up [harm 2 endure].
      key: A wicker suit, with mittens, is being used to grow beans.
    - text: A gale has taken the bridge. Swing across on the grapnel (<at>), or jump [harm 2 dodge].
      key: An antler grapnel and its line are holding up a hammock.
    - text: Stinging caterpillars cross in an endless column. Divert them with the birch broom (<at>), or itch for a week.
      key: A birch broom bears a brass plate, CATERPILLAR WARDEN.
    - text: Wet moss coats a steep limb. Strap on the climbing irons (<at>), or slither and lose what you are holding.
      key: Climbing irons, outgrown, are offered free to a good home.
    - text: A nesting dove, cow-sized, fills the way. Tempt her off with the peas (<at>), or be clubbed [harm 1 dodge].
      key: A bolster has split, and proves to be stuffed with dried peas.
    hidden:
    - text: A space between bark and wood, where children get about unseen.
      clue: Whispering and a badly played recorder come from inside the wood.
    - text: A knot that pushes out like a cork.
      clue: One knot in the grain has a loop of string attached.
    - text: A dry sap vein, smooth as a slide, with a rope.
      clue: A trouser-polished groove disappears under a mat.
    - text: A covered way, sewn together from living leaves.
      clue: One spray of leaves has been neatly hemmed.
    - text: A gap behind a huge moth, resting flat against the trunk.
      clue: A stretch of bark has feathery antennae.
    - text: A poacher’s ladder, inside a curtain of ivy.
      clue: A rabbit’s foot and a bootlace dangle from the ivy.
    entrances:
    - A badger rents out its back door among the roots, for worms, after dark.
    - In a west wind, one bough bends low enough to step onto from the hill.
    - At the clock’s second step, a dead limb breaks off and leaves a hole.
    extras:
    - A tray of soil stands <spot>, with a sign. TRY THE GROUND, ONE PENNY.
    - A giant sycamore key has been stowed <nook>. Hold tight, and it lets you down from any height, spinning.
    - A tree doctor’s ear trumpet lies <nook>. Held to any wood, it hears what is on the other side.
    - Someone’s dowry, one sprouting acorn [worth 2], is hidden <nook>. Planted, it becomes a cottage in a year.
    - A hundred feet of caterpillar silk hangs <spot>, thin as thread. It bears one person at a time.
    wandering:
    - A stag beetle [threat 3], still wearing its plough harness, tries to throw the largest of you.
    - Six soldier ants [threat 1] are missing an aphid, and search your packs with their jaws.
    - A pine marten [threat 3], long as a boat, pours down the wall after the hindmost.
    - A dead limb cracks overhead, and comes down with somebody’s washing [harm 2 dodge].
    - <name>, a sap rustler [threat 1], raises a dripping auger, and wants no witnesses.
    - A jay [threat 2] seizes the smallest of you, meaning to bury them for winter.
    - A runaway acorn bounds down the way, with a child inside, cheering [harm 2 dodge].
    - Two woodcutters [threat 2] are chalking a line, and take you for squatters.
    - A gall wasp [threat 2] wants somewhere soft to start a cottage.
    - A woodlouse the size of a footstool follows you, and curls up when looked at.
    loot:
    - a golden acorn, the parish prize for not falling [worth 3]
    - a lump of amber with a tiny, furious knight inside [worth 3]
    - a druid’s gold sickle, too soft for anything but mistletoe [worth 3]
    - a crown left by a king who hid here for an afternoon [worth 4]
    - a flask of oak-gall ink that blots at any lie [worth 2]
    - a pair of squirrel-fur slippers that grip any bark [worth 2]
    - a black truffle as big as a head [worth 2]
    - a necklace of beetle wings, strung on silver [worth 2]
    - a jar of bottled lightning, from the third time it struck [worth 3]
    - a champion conker, pickled, with its pedigree [worth 1]
    gates:
    - text: A gale has left twenty feet of air between two swaying limbs [harm 3 dodge].
      ways: Jump as they swing together, throw a line, or weigh one down until it meets the other.
    - text: A spider [threat 3] has webbed the way, and rests one foot on a thread.
      ways: Oil yourselves and slip through, twitch the far corner, or burn it and put out the tree.
    - text: Boiling sap spurts across the passage with each beat of the tree [harm 2 dodge].
      ways: Run between beats, hammer in a bung, or bore a second hole to draw it off.
    - text: A cuckoo chick [threat 3] fills the way, and heaves whatever touches it over the edge.
      ways: Feed it until it sleeps, roll it something egg-shaped, or rope together and climb underneath.
    upheavals:
    - verb: shake the tree
      control: A mallet chained <spot> strikes the oak’s one ticklish knot.
      text: Until the next step, the tree thrashes. Anyone on a path with both hands full is thrown down it [harm 2 dodge].
    - verb: start the sap rising
      control: A great bung <spot> holds back the spring sap.
      text: Until the next step, sap runs knee deep on every path. Waders move at half speed, and whatever is dropped sticks fast.
    - verb: rouse the rooks
      control: A clapper rope <spot> rouses every rook in the crown.
      text: Until the next step, rooks storm along the paths, pecking bare heads [harm 1 dodge]. No shout or fight can be heard.
