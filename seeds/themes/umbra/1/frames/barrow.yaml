frames:
  barrow:
    about: A barrow, or burial mound, with the stone tombs and grave goods of forgotten kings.
    scale: place
    setting: cave
    biomes: [grey-stones, charnel-stair, muster-field]
    names:
    - Kings’ Howe
    - The Long Grave
    - The Unploughed Hill
    openings:
    - This barrow was raised before the first church, and the plough has always gone round it.
    - Nine generations carried their dead into this barrow. The tenth stopped the door with clay and moved away.
    - Snow never lies on this barrow. Sheep have frozen in the open rather than shelter against it.
    - From the road the barrow looks like a low hill. Its passages go down well below the fields.
    - A whole people spent thirty summers heaping this barrow, basket by basket. Nobody now knows what they were called.
    - The stones of this barrow are carved on their inward faces, where only the buried could see.
    doors:
    - Two uprights and a lintel stand <spot>. A barrow’s passage runs back between them.
    - The ground has slumped <spot>, and laid open the roof of a barrow.
    feature:
    - name: Feasting Floor
      seen: Ox bones and broken beakers lie ankle deep round a broad, blackened hearthstone.
      text: Nobody can cross the litter quietly. Swept into a path, it gives warning of whoever comes that way.
      shape: cavern
      spot: beside the hearthstone
      nook: under an ox skull
      props: [bones, pots]
      outer: true
    - name: Midwinter Passage
      seen: A thread of outside air falls from a slot in the roof, onto a disc of polished bronze.
      text: The disc lifts off its peg. It will throw daylight or lamplight the whole length of a path.
      shape: gallery
      spot: under the roof slot
      nook: behind a quartz boulder
      props: [mirror, rocks]
      outer: true
    - name: Sorted Bones
      seen: Stone stalls line both walls. Skulls fill one, ribs the next, and long bones the rest.
      text: Each stall has room for one person to lie hidden behind the bones, with a view of the floor.
      shape: nave
      spot: between the stone stalls
      nook: among the stacked ribs
      props: [bones, shelves]
    - name: Wall of Hands
      seen: Hundreds of red handprints climb the rock. The lowest were made by very small children.
      text: A trough holds ochre, still greasy. It marks anything it touches, and takes a week to wash off.
      shape: apse
      spot: below the handprints
      nook: behind the ochre trough
      props: [painting, tub]
    - name: Diggers’ Camp
      seen: Abandoned blankets lie beside spades and a handcart. Mould has grown over the supper.
      text: The diggers left two sound spades, a sieve and thirty feet of rope. The cart will carry a body.
      shape: chamber
      spot: beside the handcart
      nook: under a damp blanket
      props: [cart, tools, bed]
      outer: true
    - name: Horse Grave
      seen: The bones of two horses lie in harness, before a chariot with iron tyres.
      text: The wheels still turn. Tipped on its side, the chariot stops a doorway and gives cover from arrows.
      shape: ell
      spot: alongside the chariot
      nook: under the rotted yoke
      props: [cart, bones]
      outer: true
    - name: Corbelled Cell
      seen: Rings of flat stones close overhead like a hive. Your breathing comes back to you, deeper.
      text: A voice at the centre carries to every neighbouring room, and seems there to rise out of the ground.
      shape: round
      spot: against the curving wall
      nook: between two courses of stone
      props: [stones]
    - name: Washing Stone
      seen: Water drips into a hollowed boulder as long as a man. Bone combs lie along its edge.
      text: The water is clean. A clay plug drains it across the floor, which then shows every footprint.
      shape: cavern
      spot: beside the hollowed boulder
      nook: under the boulder’s lip
      props: [tub, rocks]
      outer: true
    danger:
    - name: Cracked Capstone
      seen: The roof slab has split. One bowed timber holds up the far half, and earth trickles past it.
      text: A blow to the timber drops that half on all beneath. The near half rests safely on stone.
      harm: 3 dodge
      shape: chamber
      spot: under the sound half
      nook: behind an upright
      props: [stones, logs, rubble]
      outer: true
    - name: Stake Pit
      seen: Old hides sag across the middle of the floor. Through a tear you can see sharpened yew.
      text: The hides give way under anything heavier than a dog. A yard of firm chalk runs all round.
      harm: 2 dodge
      shape: shaft
      spot: on the firm chalk rim
      nook: under a pegging stone
      props: [pit, spikes]
      outer: true
    - name: Breathless Hollow
      seen: The floor dips. A fox lies dead at the bottom, unmarked, and flames shrink when held low.
      text: Whoever goes down into the dip faints for want of air, and must be dragged out. The ledge is safe.
      harm: 2 endure
      shape: cavern
      spot: on the high ledge
      nook: in a crack above head height
      props: [pit, bones]
    - name: Adders’ Wintering
      seen: Cast skins hang from a bank of loose stones. Something in the bank slides, and settles.
      text: Dozens of adders lie torpid there. A flame or a warm hand near the stones wakes them, and they strike.
      harm: 2 endure
      shape: cavern
      spot: on the open clay
      nook: under a lone flat stone
      props: [rocks, nest]
      outer: true
    - name: Flint Slope
      seen: A bank of knapped flints slopes down beside rough steps. A slashed, bloody boot lies at its foot.
      text: The flints slide under anyone who leaves the steps, and cut through leather all the way down.
      harm: 1 dodge
      shape: stair
      spot: on the broad bottom step
      nook: under a heap of spoil
      props: [stairs, rubble, boots]
      outer: true
    - name: Grain Offering
      seen: Grey fur grows thickly over a row of barley jars. Dead mice ring each one.
      text: Jarring a pot raises a cloud of spores, which clog the lungs. A wet cloth over the mouth keeps them out.
      harm: 1 endure
      shape: tee
      spot: well back from the jars
      nook: behind the one clean jar
      props: [pots, mushrooms]
    - name: Hanging Stone
      seen: A boulder hangs in a sling of cracked oxhide. Beneath it, the floor is pounded to powder.
      text: The sling is tied off to a peg at shin height. Tripping on that line lets the boulder fall.
      harm: 3 dodge
      shape: round
      spot: close against the wall
      nook: behind a spare coil of hide
      props: [rocks, ropes]
    - name: Spear Hedge
      seen: Bronze spears lean from the earth in ranks, all pointing at you. The clay before them is slick.
      text: Anyone who runs or is shoved on the clay slides onto the points. At a walk, there is room between them.
      harm: 2 dodge
      shape: hall
      spot: on dry ground, behind the spears
      nook: under a fallen shield
      props: [rack, spikes]
    opportunity:
    - name: Oak Coffin
      seen: A split oak trunk rests on two stones, bound shut. Its upper half has slipped a little.
      text: Cut the bindings without wedging it, and the lid rolls off [harm 2 dodge]. The bones within are folded round <treasure>.
      shape: apse
      spot: at the coffin’s foot
      nook: behind a supporting stone
      props: [coffin, ropes]
    - name: Urn Field
      seen: Burial urns stand upside down, close as cobbles. One in the middle is sealed with wax.
      text: Broken urns throw up burnt lime [harm 1 endure]. Clear a way by hand, and the sealed one yields <treasure>.
      shape: hall
      spot: at the edge of the urns
      nook: under a cracked urn
      props: [pots]
      outer: true
    - name: Seated Chieftain
      seen: A dried man sits upright, an axe across his knees. Fresher bones lie within its reach.
      text: He rises [threat 3 armour 1] against anyone who approaches armed. Empty hands may take from his lap <treasure>.
      shape: octagon
      spot: well short of the stone seat
      nook: behind the stone seat
      props: [throne, bones]
    - name: Robber’s Crawl
      seen: A dead hand reaches from a fallen burrow in the wall. A taut cord runs in beside it.
      text: Unless shored, the burrow falls again [harm 2 endure]. The dead robber had tied his cord to <treasure>.
      shape: ell
      spot: beside the spoil heap
      nook: in the robber’s basket
      props: [boots, rubble, basket]
      outer: true
    - name: Buried Boat
      seen: A boat’s black ribs stand in the earth, thirty miles from the sea. A bundle lies amidships.
      text: The planks are crust over a pit [harm 2 dodge], but the keel is sound. Sealskin has preserved <treasure>.
      shape: nave
      spot: under the prow
      nook: beneath the steering oar
      props: [boat]
    - name: Pool of Swords
      seen: Blades lie edge upward under a yard of clear water. Something paler shines among them.
      text: Stirred silt hides the edges from a wader [harm 1 dodge]. A hook or a slow hand brings up <treasure>.
      shape: lake
      spot: on the gravel margin
      nook: under a kneeling stone
      props: [pool, rocks]
    - name: Badger Sett
      seen: Badgers have dug through a grave, and thrown out beads with the soil. Something breathes below.
      text: The badger [threat 1] has cubs, and leaves them only for food. Dragged into her bedding is <treasure>.
      shape: cavern
      spot: on the trodden earth
      nook: down a disused hole
      props: [tracks, nest, bones]
      outer: true
    - name: Antler Pile
      seen: Antlers are locked together from floor to roof, and creak. A box is caged at their centre.
      text: Drawing a low antler brings down the stack [harm 2 dodge]. A turn’s work from the top uncovers <treasure>.
      shape: round
      spot: clear of the antlers
      nook: behind a stag’s skull
      props: [bones, chest]
      outer: true
    normal:
    - A passage of leaning slabs, too low for standing.
    - White roots hang through the roof and brush your face.
    - Spirals are pecked into every third stone.
    - Chalk steps, cut for shorter legs than yours.
    - A crawl floored with cockle shells.
    - Sill stones cross the way, each higher than the last.
    - The walls are stacked turf, still faintly green.
    - A trench of wet clay, ribbed with pick marks.
    blocked:
    - text: A blocking stone fills the passage. Walk it aside on the rollers (<at>), or heave it over [harm 1 endure].
      key: Three oak rollers lie together, black and hard as iron.
    - text: Blue clay has been rammed into the way. Slice it with the turf knife (<at>), or claw for two turns.
      key: A long turf knife stands upright in the floor.
    - text: A dead hound [threat 2] guards the sill. It attacks all but the bearer of its master’s leash (<at>).
      key: A leash of plaited bronze wire hangs from a peg.
    - text: The floor drops into a flint shaft. Cross by the notched trunk (<at>), or leap [harm 2 dodge].
      key: A pine trunk has been notched to serve as a ladder.
    - text: Yew roots bar the passage, thick as wrists. Hew them with the axe (<at>), or squeeze through without armour.
      key: A greenstone axe has kept its edge, and has a new haft.
    - text: Wasps have built across the gap. Smoke them with the torch (<at>), or run through [harm 1 endure].
      key: A torch of dried fungus and pitch lies ready for lighting.
    hidden:
    - text: A builders’ crawl, behind a slab that turns on its middle.
      clue: One carved spiral winds the opposite way to the rest.
    - text: A soul hole, widened until the living could use it.
      clue: Crumbs of honeycomb lie below a round stone plug.
    - text: A robbers’ tunnel, its mouth covered by a clay-smeared hide.
      clue: Part of the earth wall has stitches in it.
    - text: An older tomb runs underneath, entered through the floor.
      clue: Spilt water drains quickly round one flagstone.
    - text: A stone grave with no bottom, and steps going down.
      clue: One skeleton is laid on wicker, with air moving through it.
    - text: A gap above the lintels, passable on your belly.
      clue: Red toe marks go up one standing slab.
    entrances:
    - A thorn on the mound blows down at the clock’s second step, tearing a hole.
    - A treasure-seeker’s trench on the north side stops one foot short of the wall.
    - At sunrise, the shadow of an outlying stone points to a door under the turf.
    extras:
    - A child’s clay horse has been set <nook>. One leg was mended with birch tar before it was buried.
    - The barrow’s plan is pecked into a slab <spot>. Hidden paths are left out.
    - Twelve flint arrowheads [worth 1] lie <nook>, as sharp as on the day they were struck.
    - A priest once drove an iron cross into the ground <spot>. It has been pushed almost out again from below.
    - Fresh milk stands in a bowl <spot>. Somebody in the village still comes this far.
    wandering:
    - A dead spearman [threat 2] paces out his watch, and strikes at anyone who does not stand aside.
    - Two grave robbers [threat 1] have been lost here for days, and will kill for a light.
    - A wolf [threat 2] has come in to whelp, and is carrying her last cub to safety.
    - Cattle pass over the mound, and a roof stone works loose [harm 2 dodge].
    - <name>, a shepherd [threat 0], crawls after a lost lamb with an inch of candle.
    - A woman in a cord skirt [threat 2], long dead, holds out a cup. She claws whoever spills it.
    - A cold mist creeps along the floor, numbing the legs of all who stand in it [harm 1 endure].
    - Three strangled servants [threat 1] carry an empty litter, and try to lay someone on it.
    - The bones of a bull [threat 3] push through the dark, horns scraping both walls.
    - A burial chant starts behind the stones. Listeners feel that they must lie down [harm 1 resist].
    loot:
    - a gold collar, beaten thin as a leaf [worth 4]
    - a bronze dagger that turns cold when the dead are walking [worth 3]
    - a cup carved from one lump of amber [worth 3]
    - a pair of gold hair rings, with the plaits still in them [worth 2]
    - a chalk drum, whose beat is heard only underground [worth 2]
    - a jade axe head that has never cut anything [worth 3]
    - a string of blue glass beads from over the sea [worth 1]
    - a boar-crested helmet, whose wearer cannot be taken asleep [worth 3]
    - an enamelled bridle that quiets any horse [worth 2]
    - an archer’s slate wrist guard, studded with gold [worth 2]
    gates:
    - text: Two slabs have leaned together, and grind lower whenever either is touched [harm 2 dodge].
      ways: Wedge them with something hard, dig a trench beneath, or strip and slide through without brushing them.
    - text: A dead doorkeeper [threat 3 armour 1] bars the way with a spear. He admits only funerals.
      ways: Carry one of the party as a corpse, bring him real bones, or break the spear.
    - text: The passage is packed with dry chalk rubble, which pours down on diggers [harm 2 endure].
      ways: Roof the cut with shields, wet the chalk until it binds, or let it run out for two turns.
    - text: Skulls on stakes face you in a row. Whoever meets their gaze is struck with terror [harm 1 resist].
      ways: Walk backwards, put out every light, or hood the skulls one at a time.
    upheavals:
    - verb: drain the dew pond
      control: A clay plug <spot> stops a drain from the pond on the mound.
      text: Until the next step, every path is sliding mud. Runners fall [harm 1 dodge], and the heaviest stone can be dragged by one person.
    - verb: light the funeral pyre
      control: A pyre of yew and resin stands <spot>, built and never lit.
      text: Until the next step, smoke hangs in all paths down to the waist. Those who walk upright choke [harm 1 endure]. Crawlers go unseen.
    - verb: pull the king post
      control: A rope is tied round the barrow’s king post, <spot>.
      text: The mound settles. Until the next step, stones drop in every path [harm 2 dodge], and the noise covers all else. Lintels give shelter.
