frames:
  hedge-maze:
    about: A garden maze that has gone on growing.
    scale: place
    setting: hedge
    biomes: [root-stair, moth-galleries]
    names:
    - The Duchess’s Puzzle
    - The Gardens of Second Thoughts
    - The Green Bewilderment
    openings:
    - A duchess planted this hedge maze to lose her guests in. It has been growing more ingenious ever since.
    - The pleasure garden has six miles of yew hedge, folded into ten acres. Visitors are advised to bring sandwiches.
    - This maze was laid out for lovers, duellists and people with creditors. Its hedges are twelve feet high.
    - The plan of this maze was burned on the day of planting. The yews have had two centuries to improvise.
    - From the hill, the hedge maze looks like a green thumbprint. From inside, it looks like a hedge.
    - A hedge maze has outlived the palace that it was meant to amuse. Yew now grows through the ballroom floor.
    doors:
    - Two potted yews stand <spot>. Walk between them, and you are in a hedge maze.
    - A strand of red wool starts <spot>, and leads away into a pleasure garden’s maze.
    words:
      worker: an under-gardener
      horn: a lost visitor’s tin trumpet
      food: a dish of hothouse peaches
      garb: a masquerader’s silver cloak
      tool: a pair of topiary shears
      light: a pink paper lantern
      animal: a tortoise with a gilded shell
    feature:
    - name: Caller’s Tower
      seen: A high chair on a ladder overlooks the hedges, with a speaking cone.
      text: The sitter sees who is on each adjoining path. The ladder pulls up.
      shape: turret
      spot: at the ladder’s foot
      nook: in the caller’s hamper
      ploy: Call out helpful directions, and <foe> will walk in circles for two turns. Once you climb down, you are lost for one.
      props: [tower, ladder, basket]
      outer: true
    - name: Sundial Lawn
      seen: Daisies surround a bronze sundial, inscribed I COUNT ONLY HAPPY HOURS.
      text: Its plate lifts off as a shield, and its pointer is sharp as a sword.
      shape: round
      spot: on the daisied turf
      nook: behind the dial’s plinth
      props: [wheel, flowers]
      outer: true
    - name: Whispering Seat
      seen: Two marble benches face each other from the ends of a curved wall.
      text: A murmur on either bench is plainly heard on the other.
      shape: apse
      spot: beside the marble benches
      nook: under the farther bench
      props: [benches, statue]
    - name: Bandstand
      seen: Bindweed has climbed the bandstand, and is working its way into the tuba.
      text: There is crawling room under the boards. The big drum rolls well.
      shape: octagon
      spot: beside the bandstand steps
      nook: inside the big drum’s case
      props: [instrument, benches]
      outer: true
    - name: Hermit’s Grotto
      seen: A cave of cemented shells offers a stone bed, a skull and a beard.
      text: The beard and robe disguise anyone. The boulders are painted cork.
      shape: cavern
      spot: in the mossy forecourt
      nook: under the stone bed
      props: [rocks, bones, bed]
    - name: Joke Fountains
      seen: A stone cupid smirks over wet paving, pricked with tiny brass nozzles.
      text: Taps behind him drench any chosen flagstone, dousing flames and ruining powder.
      shape: cross
      spot: on the one dry terrace
      nook: in the plumber’s cupboard
      props: [fountain, statue, pipes]
      outer: true
    - name: Moon Garden
      seen: White flowers crowd a jasmine arch. The air is thick with moths.
      text: Moths settle on anyone who keeps still, and hide them completely.
      shape: yard
      spot: under the jasmine arch
      nook: behind the night stocks
      ploy: Clothed in moths, you can walk right up to <foe> unseen. By the time they leave, they have eaten everything woollen.
      props: [flowers, arch]
    - name: Seedling House
      seen: Cold frames surround a potting bench, where the maze is modelled in cress.
      text: The model shows every path that is not hidden. Sacks of blinding lime stand beneath.
      shape: chamber
      spot: beside the cold frames
      nook: under the potting bench
      props: [hut, pots, table]
      outer: true
    danger:
    - name: Topiary Walk
      seen: Yew lions crouch behind an iron fence, with real feathers round their mouths.
      text: They maul whatever comes over the fence. Its gate is only latched.
      harm: 2 dodge
      shape: nave
      spot: outside the iron fence
      nook: between a lion’s paws
      props: [tree, railing]
      outer: true
    - name: Ha-Ha
      seen: A garden roller stands on smooth lawn. A faint crease crosses the grass.
      text: The crease is a staked ditch, unseen by anyone running. One plank spans it.
      harm: 3 dodge
      shape: yard
      spot: beside the garden roller
      nook: down among the stakes
      ploy: Wave from the far side, and <foe> will hurry over and fall in. Getting there means crossing a field with a bull in it.
      props: [pit, spikes]
      outer: true
    - name: Rose Tunnel
      seen: White roses arch over a side walk. At shoulder height they are red.
      text: The arch clenches on whoever brushes a stem. Crawlers pass beneath.
      harm: 2 dodge
      shape: gallery
      spot: outside the first arch
      nook: deep among the stems
      props: [flowers, arch]
    - name: Physic Beds
      seen: Every plant here has its own cage, and the bees fly crookedly.
      text: A leaf on bare skin blisters it and numbs the limb. The cages open.
      harm: 2 endure
      shape: cross
      spot: on the central gravel
      nook: under the largest cage
      props: [flowers, cage]
    - name: Lily Canal
      seen: Giant lily pads dot a balustraded canal. One is folded round a hat.
      text: Those with upturned rims snap shut on a foot, and sink.
      harm: 2 endure
      shape: lake
      spot: on the balustraded bank
      nook: in a swan-shaped boat
      ploy: Pin one rim flat and lure <foe> across, to be wrapped and dunked. You must kneel on that leaf to pin it.
      props: [pool, boat, railing]
      outer: true
    - name: Dead End
      seen: Down a side turning, a skeleton in dancing pumps sits facing the hedge.
      text: The yew knits shut behind whoever enters. Cutting out takes a turn.
      harm: 0 dodge
      shape: ell
      spot: outside the last turning
      nook: behind the skeleton’s back
      props: [bones]
    - name: Duelling Green
      seen: Two bare patches lie twenty paces apart. A pistol hovers over each.
      text: Step on either patch, and the far pistol fires.
      harm: 3 dodge
      shape: hall
      spot: under the seconds’ elm
      nook: in the surgeon’s wicker trunk
      ploy: Send <foe> a challenge, and take your places. The ghosts wound whoever is upright, so fall flat, and be known everywhere as a coward.
      props: [tree, basket]
      outer: true
    - name: Mirror Alley
      seen: Tall glasses double the hedges. Some are broken, and one is bloodstained.
      text: Anyone running meets a jagged edge face first. Walkers see it in time.
      harm: 2 dodge
      shape: tee
      spot: beside the polisher’s stool
      nook: behind a splintered pane
      props: [mirror, benches]
    opportunity:
    - name: Glove Kiosk
      seen: Lost gloves hang under a striped awning. A gauntlet grips a parcel.
      text: The gloves throttle snatchers [threat 2]. Shake hands, and the gauntlet drops <treasure>.
      shape: chamber
      spot: under the striped awning
      nook: behind the umbrellas
      props: [stalls, clothes]
      outer: true
    - name: False Centre
      seen: A circular seat surrounds a plaque saying NEARLY. Wasps stream from behind it.
      text: Unscrewing it angers them [harm 2 endure], unless they are smoked. The cavity holds <treasure>.
      shape: round
      spot: beside the circular seat
      nook: inside a stone urn
      props: [sign, benches, pots]
    - name: Pineapple House
      seen: One pineapple ripens among hissing pipes, on a padlocked pot.
      text: Lifting the pot vents steam [harm 2 dodge], unless the stopcock is closed. Inside is <treasure>.
      shape: gallery
      spot: beside the hot pipes
      nook: under the slatted staging
      props: [pots, pipes, flowers]
      outer: true
    - name: Lovers’ Oak
      seen: Letters overflow a hollow in an oak. A ribboned packet lies deepest.
      text: A jealous husband’s gin trap [harm 2 dodge] waits under the paper, guarding <treasure>.
      shape: yard
      spot: under the spreading boughs
      nook: in the fork of the trunk
      props: [tree, benches]
    - name: Swing Glade
      seen: A swing hangs from a cedar on fraying silk. A reticule dangles higher.
      text: The ropes part under armour [harm 2 dodge]. A good leap snatches <treasure>.
      shape: yard
      spot: beside the picnic rug
      nook: in a forgotten hamper
      props: [tree, rug, basket]
      outer: true
    - name: Nymph’s Basin
      seen: A marble bather shivers in her basin, one fist shut tight.
      text: She ducks anyone who prises it [threat 3]. Given a coat, she hands over <treasure>.
      shape: octagon
      spot: on the paving by the basin
      nook: behind a stone dolphin
      props: [statue, fountain]
    - name: Croquet Ground
      seen: Hoops and a lemonade table stand on turf. One huge molehill glints.
      text: A boar-sized mole [threat 3] rises under footsteps, or rolled balls. Its hill contains <treasure>.
      shape: hall
      spot: by the lemonade table
      nook: in the mallet box
      props: [table, chest]
      outer: true
    - name: Lapdogs’ Cemetery
      seen: Thirty tiny tombs under an ash all say Bijou. One has a keyhole.
      text: Unseen teeth defend it [threat 2], until a stick is thrown. Within lies <treasure>.
      shape: apse
      spot: under the weeping ash
      nook: behind the smallest mausoleum
      props: [graves, tree]
    normal:
    - A yew corridor, with three left turns too many.
    - Raked gravel, which smooths itself behind you.
    - A tunnel of laburnum, dripping yellow light.
    - Camomile steps that smell of apples when trodden on.
    - A humpbacked bridge over a path you never find.
    - An avenue of statues, all pointing different ways.
    - A gap forced by generations of cheats.
    - Glow-worms edge a ribbon of mown grass.
    - Pleached limes, holding hands overhead.
    - A brick walk, slippery with fallen mulberries.
    - Crushed shells crunch between walls of box.
    - An alley scored with arrows, all crossed out.
    blocked:
    - text: A kissing gate demands its due. Hold up the mistletoe (<at>), or climb over and shred your clothes.
      key: A ball of mistletoe has been hung from a shepherd’s crook.
    - text: Holly has grown across the alley. Use the pruning saw (<at>), or push through and leave blood on it [harm 1 endure].
      key: A pruning saw is half swallowed by the branch it was cutting.
    - text: A swan holds the path. Scatter the seed cake (<at>), or advance and have your arm broken [harm 2 dodge].
      key: Most of a seed cake survives under a wire cover.
    - text: This turning keeps returning you to its start. Follow the souvenir plan (<at>), or walk backwards for two turns.
      key: A dropped fan opens to show a plan of the paths.
    - text: The ornamental ferry is on the wrong bank. Ring for it (<at>), or wade through leeches [harm 1 endure].
      key: A handbell engraved FERRY dangles from a rose bush.
    - text: A stone sphinx wants last season’s password. Read it off the dance card (<at>), or be sat on [harm 2 dodge].
      key: Among the waltzes on a dance card, one word is underlined twice.
    hidden:
    - text: A slab of hedge on wheels, for the gardeners’ use.
      clue: Two thin ruts disappear under a wall of yew.
    - text: A sunken way, dug so that servants would not spoil the view.
      clue: Steps and a dropped tray show beneath a laurel.
    - text: Two hedges that overlap, and look like one from the front.
      clue: A butterfly flies straight into the hedge without slowing.
    - text: A lover’s route along the top of the yews, on planks.
      clue: One satin slipper is lodged high overhead.
    - text: A statue that turns on its base, when taken by the waist.
      clue: A mossy faun has one clean, shiny hip.
    - text: A badger’s road, under a skirt of ivy.
      clue: Striped hairs and a stolen sandwich lie beside some ivy.
    - text: A painted view on a door that opens.
      clue: A snail is crawling across a distant temple.
    - text: An ice-house tunnel beneath a clump of ferns.
      clue: One patch of fern is white with frost.
    entrances:
    - At dusk the lamplighter unlocks a green door, and never looks behind him.
    - Walk round the outer hedge, honestly not wanting to get in, and a gap appears.
    - At the clock’s second step, a stray firework burns through the boundary hedge.
    extras:
    - A family picnics <spot>. They came in for an hour, and the baby is now shaving. They know every wrong turning.
    - A ball of twine is hidden <nook>. It rolls towards the person whom you are most anxious to avoid.
    - A silhouette cutter sits <spot>. Her portraits can be sent round corners to look, but come back creased and exaggerating.
    - A bull-headed gentleman reads <spot>, long retired. For a quiet chat about anything else, he will explain how mazes think.
    - Quick-hedge seeds have been put by <nook>. One packet, spat on, fills a doorway in ten seconds.
    wandering:
    - A topiary bear [threat 3] tears off its stalk and follows you, dropping soil.
    - Shears [threat 2] work along the hedge unheld, trimming whatever sticks out.
    - Two mastiffs [threat 2], loosed at closing time years ago, round the corner.
    - A stone roller trundles down the alley, exactly as wide as it [harm 2 dodge].
    - <name>, a duellist lost since Easter [threat 3], takes you for the other party.
    - Masked footpads [threat 1] thrust rapiers through the hedge, and ask for purses.
    - A marble faun [threat 3 armour 2] steps off his plinth to put somebody else on it.
    - The yews shed a yellow fog of pollen that closes the throat [harm 1 endure].
    - A white peacock screams at you, and everyone nearby knows where you are.
    - Voices beyond the hedge prove to be your own, an hour ago.
    loot:
    - a ball of red silk that rewinds itself when tugged [worth 2]
    - silver secateurs that cut any stem without a sound [worth 2]
    - opera glasses that see through a yard of leaves [worth 3]
    - the duchess’s emerald collar, lost during hide-and-seek [worth 4]
    - a cased pair of duelling pistols, one fired [worth 3]
    - a black tulip bulb in a velvet bag [worth 3]
    - a mask of kingfisher feathers on an ivory stick [worth 2]
    - a snuffbox with a ruby rolling round its labyrinth lid [worth 3]
    - a bundle of a bishop’s love letters [worth 2]
    - a lapdog’s silver drinking bowl [worth 1]
    gates:
    - text: Blackthorn has woven itself across the alley, and lashes back at blades [harm 2 dodge].
      ways: Burn it, bridge it with a bench, or unpick it gently in gloves.
    - text: A yew minotaur [threat 4] stands rooted in the gap, swinging at all who pass.
      ways: Lop its arms with a long blade, dig at its roots, or dash by behind a decoy.
    - text: A rustic bridge has rotted over a cascade full of broken urns [harm 2 dodge].
      ways: Swing from the willow, dam the water with turf, or cross singly along the handrail.
    - text: Toppled beehives lie all along the walk, roaring [harm 2 endure].
      ways: Light damp leaves, go plastered in mud, or carry the queen’s hive aside.
    upheavals:
    - verb: set the hedges dancing
      control: Cranking a barrel organ <spot> sets the hedges dancing.
      text: Until the next step, hedges swing across every path [harm 2 dodge]. Anyone waltzing passes safely, and pursuers lose the trail.
    - verb: light the fireworks
      control: A fuse <spot> fires a whole gala’s fireworks.
      text: Until the next step, rockets scream along the paths at chest height [harm 2 dodge]. Crawlers go safe and unseen beneath the smoke.
    - verb: open the grand cascade
      control: An iron key <spot> empties the reservoir into the alleys.
      text: Until the next step, every path is a millrace that bowls walkers over [harm 1 endure]. Benches float, and go faster than runners.
