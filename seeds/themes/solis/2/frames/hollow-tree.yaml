frames:
  hollow-tree:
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
      text: The village green lies between two roots. Knock on either, and the tree passes your message to any room.
      spot: beside the maypole
      nook: under the skittles bench
      ploy: Knock slowly, and <foe> will take your summons for the tree’s own, and come. The offended oak drops branches on you all day.
      props: [benches, banner]
      outer: true
    - name: Ring Room
      text: A polished wall shows every year’s growth. Lay a finger on any ring to feel what happened then.
      spot: before the polished wall
      nook: in the schoolmistress’s cupboard
      ploy: Bring <foe> here to touch the year of the great fire, and expect a rout. You must touch it too, and will blister.
      props: [shelves]
    - name: Basket Lift
      text: Baskets ride up the trunk, balanced against sacks of acorns. A chalked table gives each villager’s weight.
      spot: on the loading stage
      nook: behind the counterweight sacks
      ploy: Offer <foe> a ride, with too few sacks, and the basket sticks halfway for two turns. The midwife needs it in one.
      props: [basket, sacks, ropes]
      outer: true
    - name: Sap Tavern
      text: Taps are driven straight into the wall. A mug of spring sap makes you a foot taller until evening.
      spot: at the burr-wood tables
      nook: behind the bar
      ploy: Invite <foe> here for three rounds, and your guest will outgrow the door. You must match two, and will burst your armour.
      props: [barrels, table, benches]
    - name: Owl Post
      text: Owls doze in numbered holes. For a mouse, one will carry anything lighter than itself to anyone you name.
      spot: below the sorting perch
      nook: in the parcels hollow
      ploy: Post a stream of urgent letters, and <foe> will be mobbed by owls for a turn. Flying home, they show where you are.
      props: [bird, shelves]
      outer: true
    - name: Gall Cottages
      text: Round houses grow here wherever a wasp has stung. A tethered wasp and a price list await new settlers.
      spot: on the shared veranda
      nook: in a half-grown cottage
      ploy: Show <foe> a plot here and have the floor stung. A doorless house grows round the buyer, and the wasp-keeper bills you for it.
      props: [hut, sign]
    - name: Fork Pond
      text: Ducks paddle where the trunk divides. The water reflects the tree from above, and everyone on it.
      spot: on the mossy bank
      nook: under the washing stone
      ploy: Watch it for a turn to learn the rounds that <foe> makes. Anyone looking up meanwhile sees your enormous face.
      props: [pool, bird]
      outer: true
    - name: Heartwood Chapel
      text: One living pillar rises here, with a slow pulse. Hold it, and an hour passes like a breath.
      spot: among the carved pews
      nook: behind the pillar
      ploy: Persuade <foe> to feel the heartbeat, and you gain an hour. Whoever shows how loses the same hour.
      props: [columns, benches, altar]
    danger:
    - name: Acorn Fall
      text: The boardwalk is cratered. Each gust shakes down acorns the size of kegs, which brain anyone in the open.
      spot: under the slate-roofed shelter
      nook: in the newest crater
      ploy: Lure <foe> onto the boardwalk and shake the bough, for a knockout. Whoever shakes it must stand in the open too.
      props: [pit, bridge]
      outer: true
    - name: Rotten Floor
      text: The boards here are orange, and take a thumbprint. Anyone heavier than a child drops two storeys.
      spot: on the solid outer rim
      nook: on a stump in mid-floor
      ploy: Have your lightest companion taunt <foe> here and skip across, and the pursuer crashes through. You will owe the family below a ceiling.
      props: [pit]
    - name: Woodpecker’s Wall
      text: Daylight enters through rows of fresh holes. Scratch or shuffle near them, and a yard of beak stabs through.
      spot: behind the iron sheeting
      nook: just under the newest hole
      ploy: Scratch the wall while being chased past, and the beak will pin <foe>. Encouraged, the bird raids the village daily.
      props: [bird]
      outer: true
    - name: Amber Gallery
      text: Golden resin creeps down the walls, with a postman in it. One touch sticks, and pulling draws you deeper.
      spot: on the sanded walkway
      nook: in a hollow above the flow
      ploy: Smear some on a gift and carry it to <foe>, who will be stuck to it for days. You lose a glove, and skin.
      props: [crystals, statue]
    - name: Lightning Scar
      text: A split in the trunk smoulders behind two shutters. Open either, or lean on it, and flame bursts out.
      spot: beside the water butts
      nook: behind the warmer shutter
      ploy: Lure <foe> past and open both shutters, and flame cuts off the way back. The village will be passing buckets all night, cursing you.
      props: [fire, barrels]
      outer: true
    - name: Grub Tunnels
      text: Round passages smell of sawdust, and something is chewing. Blind grubs bite through whatever blocks them, legs included.
      spot: on the tin-plated platform
      nook: a little way down a tunnel
      ploy: Dribble a trail of sap, and the grubs will eat the floor from under <foe>. They go on to eat a street.
      props: [pit]
    - name: Long Bough
      text: The handrail stops where the branch begins to sway. Past there, each gust flings off anyone standing upright.
      spot: at the bough’s broad base
      nook: in a nest near the tip
      ploy: Get chased to the tip and jump, and the branch flings <foe> into a distant hedge. Only a washing line breaks your fall.
      props: [railing, nest]
      outer: true
    - name: Closing Room
      text: Furniture sticks out of these walls, half swallowed. The tree heals fast here, over anyone who leans or rests.
      spot: on the tin-covered floor
      nook: in a sinking wardrobe
      ploy: Invite <foe> to rest against the wall, and bark will grip within minutes. Whoever leans alongside, chatting, must be cut out too.
      props: [bed, table]
    opportunity:
    - name: Squirrel’s Bank
      text: A pony-sized squirrel has forgotten its hiding places. Help it to find three, and your commission is <treasure>.
      spot: beside the nut heap
      nook: in a forgotten cache
      props: [tracks, nest]
      outer: true
    - name: Lovers’ Bark
      text: Carved initials cover the wall, with one heart unfinished. Complete it truthfully, and the bark peels back from <treasure>.
      spot: beside the courting seat
      nook: in a hollow full of letters
      props: [benches]
    - name: Woodcutter’s Notch
      text: The oak has gripped a woodcutter’s axe and pack for centuries. Apologise on his behalf, and it releases <treasure>.
      spot: on the ledge of the notch
      nook: at the back of the notch
      props: [tools, sacks]
      outer: true
    - name: Mistletoe Loft
      text: Golden mistletoe grows over a long drop. Crawl out and cut it, using no iron, to free <treasure>.
      spot: on the druids’ platform
      nook: under a folded white sheet
      props: [tree]
    - name: Kite Snag
      text: Lost kites hang in the thin top twigs. A very light climber, or a good shot, could fetch <treasure>.
      spot: in the last strong fork
      nook: in an old rook’s nest
      props: [tree, ropes]
      outer: true
    - name: Root Cellar
      text: The taproot has grown through a king’s grave. It will unclench for a barrel of water, giving up <treasure>.
      spot: among the cheese shelves
      nook: behind the king’s shield
      props: [graves, shelves, barrels]
    - name: Bracket Terraces
      text: Shelves of fungus climb the trunk, each bearing your weight only once. Save some for returning, and fetch <treasure>.
      spot: on the broad bottom terrace
      nook: under a dry overhang
      props: [mushrooms, stairs]
      outer: true
    - name: Dormouse Bedroom
      text: The village dormouse, big as a haystack, heats six homes. Roll it over, without waking it, to uncover <treasure>.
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
    blocked:
    - text: The doorway has healed to a slit. Widen it with the adze (<at>), or strip and be squeezed.
      key: A door-cutter’s adze is stuck in the wood, holding his lunch.
    - text: Hornets have papered over the passage. Wear the wicker suit (<at>), or burst through and swell up.
      key: A wicker suit, with mittens, is being used to grow beans.
    - text: A gale has taken the bridge. Swing across on the grapnel (<at>), or jump and risk a broken ankle.
      key: An antler grapnel and its line are holding up a hammock.
    - text: Stinging caterpillars cross in an endless column. Divert them with the birch broom (<at>), or itch for a week.
      key: A birch broom bears a brass plate, CATERPILLAR WARDEN.
    - text: Wet moss coats a steep limb. Strap on the climbing irons (<at>), or slither and lose what you are holding.
      key: Climbing irons, outgrown, are offered free to a good home.
    - text: A nesting dove, cow-sized, fills the way. Tempt her off with the peas (<at>), or be clubbed by a wing.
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
    - A woman who has never touched the ground sits <spot>. She would give her house for an escort, just to try it.
    - A giant sycamore key has been stowed <nook>. Hold tight, and it lets you down from any height, spinning.
    - The tree’s doctor listens <spot> with an ear trumpet. He can tell which room anyone is in, by where it tickles.
    - Someone’s dowry, one sprouting acorn, is hidden <nook>. Planted, it becomes a cottage in a year, and its owner will come looking.
    - A very old man sits <spot>, taking root by choice. He wants turning towards the light, and pays in village scandal.
    wandering:
    - Children drop past on threads of caterpillar silk, late for school.
    - A herdswoman drives her aphids to milking, and one has strayed behind you.
    - The fire warden sniffs you all over, and confiscates a tinderbox.
    - A treecreeper goes by with a chimney sweep’s brush tied to it.
    - Four men carry an acorn cup, to be somebody’s bath.
    - A ground-born bride edges along on hands and knees, refusing help.
