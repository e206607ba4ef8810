frames:
  sunken-temple:
    about: A sunken temple, the flooded shrine of a river god, with drowned halls, idols and altars.
    scale: place
    setting: masonry
    biomes: [sunken-nave, grey-stones]
    names:
    - The House Under Ullmere
    - The Drowned Steps
    - The River’s Temple
    openings:
    - A dry summer has lowered the lake, and the roof of a temple stands clear of the water.
    - The first bishop turned a river into this temple, with its priests still inside.
    - This temple sinks by a finger’s breadth each year. Its builders meant it to, and were walled up inside.
    - Before there was a bridge, the valley paid the river at this temple. Half of it now lies under water.
    - Fishermen have always lost nets on this sunken temple. They cut the lines, and do not pull.
    - Southern soldiers built this temple over a spring that they feared. The spring has since taken most of it.
    doors:
    - Green steps descend <spot>, between two pillars, to the porch of a sunken temple.
    - The top of a temple’s dome breaks the ground <spot>. Water echoes beneath its opening.
    feature:
    - name: Victims’ Porch
      seen: Rows of sandals lie in the silt, all pointing inward. The pillars are ringed with old waterlines.
      text: The silt takes a clear print. It shows what has passed since the last rain, and in which direction.
      shape: hall
      spot: between two pillars
      nook: under a stone bench
      props: [columns, boots, benches]
      outer: true
    - name: Washing Court
      seen: Clear water wells from a stone mouth into a basin. The paving around it is free of weed.
      text: This is the only water here that is fit to drink. Half stopped, the spout throws it across the room.
      shape: yard
      spot: beside the basin
      nook: behind the stone mouth
      props: [fountain]
      outer: true
    - name: Hall of the Face
      seen: A bearded stone face fills the end wall. Its mouth is open, and as high as a door.
      text: A cell behind the mouth holds two. Words spoken there come out loud enough to shake the walls.
      shape: apse
      spot: below the stone face
      nook: under the stone tongue
      props: [statue, altar]
    - name: Barge Dock
      seen: A black barge floats at an indoor quay. It has a seat for one passenger, with straps.
      text: The barge is sound, and takes six. A plug under the seat sinks it in a slow count of twenty.
      shape: lake
      spot: on the quay
      nook: under the strapped seat
      props: [boat, pool]
      outer: true
    - name: Votive Room
      seen: Wooden eyes, hands and hearts hang in thousands on cords. They clack together as the air moves.
      text: No one can push through unheard, and no arrow flies straight. Bundled together, the carvings make a float.
      shape: chamber
      spot: in a gap among the carvings
      nook: behind a hollow wooden head
      props: [ropes, shelves]
      outer: true
    - name: Flood Gauge
      seen: A notched column stands in a well. Its highest notches show a lamb, an ox and a child.
      text: Steps wind down to a dry ledge behind the column. The water shivers whenever anything large moves in the temple.
      shape: shaft
      spot: at the well’s rim
      nook: behind the column
      props: [well, columns]
    - name: Priests’ Loft
      seen: Stone beds line a dry upper room. Robes of oiled skin hang at the head of each.
      text: Four robes are whole. Each keeps its wearer dry to the neck or, tied shut, holds a few breaths of air.
      shape: gallery
      spot: between the stone beds
      nook: under a headrest
      props: [bed, clothes]
    - name: Mosaic Floor
      seen: Under an inch of water, a pictured procession leads a white horse into a river.
      text: Every step here splashes, and sends ripples to all the walls. A dry kerb lets one person pass in silence.
      shape: octagon
      spot: on a dry platform
      nook: under a lifted patch of tiles
      props: [painting, pool]
      outer: true
    danger:
    - name: Swallow Hole
      seen: The pool turns slowly. A branch circles inward, stands on end, and is gone.
      text: The current takes any swimmer down a drain in the middle. A rope held from the ledge will save them.
      harm: 3 endure
      shape: lake
      spot: on the broad ledge
      nook: behind a mooring stone
      props: [pool]
    - name: Weed Steps
      seen: Broad steps run down under black weed. Blood and hair cling to one broken edge.
      text: The weed throws anyone in boots onto the stones below. Bare feet can feel the grooves, and grip.
      harm: 1 dodge
      shape: stair
      spot: on the scoured top landing
      nook: in a lamp niche
      props: [stairs, reeds]
      outer: true
    - name: Undercut Columns
      seen: Water has eaten the middle columns almost through. Their upper drums have shifted out of line.
      text: A shove topples one onto whoever is beyond it. The columns by the walls are whole.
      harm: 2 dodge
      shape: nave
      spot: in the side aisle
      nook: behind a fallen capital
      props: [columns, rubble]
      outer: true
    - name: Lamprey Tank
      seen: A low walk crosses a tank. A deer floats there, its hide covered with round wounds.
      text: Lampreys fasten on any limb in the water, a dozen at a time. Salt or flame makes them let go.
      harm: 2 endure
      shape: lake
      spot: on the tank’s wide rim
      nook: in the feeding trough
      props: [pool, fish, bridge]
      outer: true
    - name: Bulging Door
      seen: A bronze door bows into the room. Water jets from its edges, as thin and hard as wire.
      text: Lifting or striking its bar lets in the whole weight of the flood, which hurls everyone below the dais against the wall.
      harm: 3 dodge
      shape: chamber
      spot: up on the dais
      nook: on a shelf above the waterline
      props: [arch, stream]
    - name: Silted Court
      seen: Smooth grey mud lies between raised walks. Only the heads of the statues show above it.
      text: The mud is seven feet deep, and draws down anyone who struggles. A person lying flat can be pulled out.
      harm: 2 endure
      shape: yard
      spot: on a raised walk
      nook: behind a statue’s head
      props: [statue, sand]
      outer: true
    - name: Scalding Spring
      seen: Steam rises from a red-stained basin. It knocks three times, and spouts to the roof.
      text: Boiling water falls on everything within the red stain. After each spout there is time to cross at a walk.
      harm: 2 dodge
      shape: round
      spot: outside the red stain
      nook: in a cold, dry pipe
      props: [fountain, pipes]
    - name: Tilted Hall
      seen: The whole room has tipped. Its furniture lies at the low end, in a bed of broken jars.
      text: Whoever lets go of the wall slides down among the shards. Lamp brackets give a handhold all the way.
      harm: 1 dodge
      shape: hall
      spot: on the level upper sill
      nook: behind a lamp bracket
      props: [pots, benches, rubble]
      outer: true
    opportunity:
    - name: Curse Well
      seen: Rolled strips of lead fill a shallow well. Reeking bubbles rise through them, among dead frogs.
      text: The gas fells anyone who leans in and breathes [harm 2 endure]. Somebody paid for a death here with <treasure>.
      shape: shaft
      spot: back from the well
      nook: under the scribe’s stool
      props: [well, coins]
      outer: true
    - name: Idol’s Hands
      seen: A bronze woman holds out a covered dish. Her arms are hinged. Crushed ribs lie at her feet.
      text: Lightening the dish closes her arms [harm 2 dodge]. Pour in water as you lift out <treasure>.
      shape: apse
      spot: beyond the idol’s reach
      nook: behind her heel
      props: [statue, bones]
    - name: Drowned Treasury
      seen: Through a floor grating you can see a flooded room, and a chest. Air glints under its vault.
      text: Silt blinds a diver, who will miss the way back without a line [harm 2 endure]. The chest has preserved <treasure>.
      shape: chamber
      spot: beside the grating
      nook: in a gap in the masonry
      props: [pool, chest, railing]
    - name: God’s Pool
      seen: A pike as long as a boat hangs in a marble pool. Gold rings pierce its fins.
      text: It attacks waders [threat 3], but leaves at the gong that once announced a sacrifice. It lies over <treasure>.
      shape: lake
      spot: by the feeding step
      nook: behind the gong
      props: [pool, fish, instrument]
    - name: Crusted Altar
      seen: Black mussels have grown over an altar, and over something that was left on it.
      text: The shells slice bare hands, and the cuts fester [harm 1 endure]. A turn’s scraping frees <treasure>.
      shape: cross
      spot: in front of the altar
      nook: in the altar’s drain
      props: [altar, rocks]
      outer: true
    - name: River’s Brides
      seen: Three veiled figures sit in a pool, crusted with stone. One has moved her hand.
      text: She drowns thieves [threat 2]. Lift her onto dry ground, and she lets fall her dowry, <treasure>.
      shape: round
      spot: on the dry surround
      nook: under a stone garland
      props: [statue, pool, flowers]
    - name: Snagged Nets
      seen: Lost nets hang through the broken roof, full of hooks. A fisherman’s box is caught among them.
      text: Pulling drops the whole mass [harm 1 dodge]. A knife on a pole can cut down the box, and <treasure>.
      shape: octagon
      spot: clear of the hanging nets
      nook: under a heap of net weights
      props: [nets, chest]
      outer: true
    - name: Bishop’s Stake
      seen: An iron cross has been driven through an offering chest, into the floor. Water spurts round its foot.
      text: Drawn straight out, the cross frees a jet that breaks bones [harm 2 dodge]. Saw through the chest’s side for <treasure>.
      shape: tee
      spot: by the defaced wall
      nook: among the smashed carvings
      props: [chest, rubble]
      outer: true
    normal:
    - A colonnade, knee deep in still water.
    - Ripples of light move along a barrel vault.
    - Carved salmon swim along the wall, all one way.
    - Stepping stones, each cut with a victim’s name.
    - Dried weed hangs from the ceiling like hair.
    - A ramp with a gutter down the middle.
    - Snail shells crack underfoot for its whole length.
    - A leaning corridor, wet on one side only.
    blocked:
    - text: The corridor dips under water for thirty yards. Breathe from the air skin (<at>), or swim it [harm 2 endure].
      key: A diver’s air skin is sealed with pitch, and holds a reed.
    - text: A bronze door has a fish-shaped hollow. Set the fish in it (<at>), or spend two turns on the hinges.
      key: A bronze fish lies gleaming, with notches along its spine.
    - text: A race of water cuts the passage. Lower its sluice with the bar (<at>), or wade [harm 1 endure].
      key: A square-ended bronze bar is stamped with a wave.
    - text: Driftwood is jammed from floor to roof. Cut the key log with the saw (<at>), or pull it loose [harm 2 dodge].
      key: A boatwright’s saw is wrapped in a tarred cloth.
    - text: A drowned acolyte [threat 2] turns back the unblessed. Anoint yourselves with the oil (<at>), or fight him in the water.
      key: A stoppered flask of green oil smells of water mint.
    - text: Mud has risen to the lintel. Dig through with the scoop (<at>), or burrow, and risk smothering [harm 1 endure].
      key: A dredger’s scoop leans on the wall, its handle worn thin.
    hidden:
    - text: A short dive under the wall comes up in air.
      clue: Wet otter tracks begin at a puddle with no bottom.
    - text: The priests’ dry passage, behind a carved wave.
      clue: No weed grows in the joints round one panel.
    - text: A conduit over the ceiling, long since empty.
      clue: One spout in a row of seven is breathing, not dripping.
    - text: A slab that floats up when its bronze catch is freed.
      clue: One paving stone is pumice, and rocks underfoot.
    - text: The way the offerings were taken, behind a niche.
      clue: A trail of small coins ends at a blank niche.
    - text: A crack opened by the sinking, masked with hanging weed.
      clue: Floating scum drifts steadily into one wall.
    entrances:
    - When the mill downstream draws water, a window is uncovered for an hour.
    - A village well shares the temple’s spring, and has an arch just above the water.
    - Part of the roof falls in at the clock’s first step, leaving a ramp of tiles.
    extras:
    - A diver’s seeing glass has been left <nook>. Through it, anything under water can be seen plainly.
    - A list of names is cut <spot>, one to every seventh year. The surnames are still common in the valley.
    - A diver’s stone lies <spot>, with sixty feet of line. The far end has been untied, not cut.
    - Tin fish [worth 1] have been heaped <nook>, each scratched with a plea for someone lost on the water.
    - A rush cradle has drifted to rest <spot>. It is dry, empty and newly made.
    wandering:
    - A drowned priest [threat 2] wades by with a bowl, and tries to hold someone under for the blessing.
    - Two pearl divers [threat 1] have quarrelled over a find. One is bleeding, and both have knives.
    - A wet grey horse [threat 3] stands in the shallows. It drowns whatever touches its hide.
    - <name>, a ferryman’s daughter [threat 0], is searching the water for her father.
    - The temple settles by a foot, and a wave bursts through the doorway [harm 1 dodge].
    - A knot of black eels [threat 1] rolls across the floor towards the smell of any wound.
    - A stone attendant [threat 3 armour 2] goes round filling dead lamps, and crushes whatever stands in its track.
    - Singing comes from under the water, and listeners begin to walk towards it [harm 1 resist].
    - Three villagers [threat 1] are leading in a white calf. Nobody who sees their faces may tell the priest.
    - A sheet of sodden plaster peels from the vault, groaning before it drops [harm 2 dodge].
    loot:
    - a gilt bronze mask with its mouth sewn in wire [worth 3]
    - a river pearl as large as a wren’s egg [worth 4]
    - a silver bowl that makes any water sweet [worth 3]
    - a green pebble that gives ten breaths when held in the mouth [worth 2]
    - a pair of golden eyes, offered for a cure [worth 2]
    - a sacrificial knife that is always wet [worth 2]
    - a jar of coins from an empire that nobody remembers [worth 2]
    - a signet of red carnelian, cut with a heron [worth 1]
    - a bronze float that comes to rest above the drowned [worth 2]
    - a girdle of silver scales, whose wearer cannot sink [worth 3]
    gates:
    - text: A sheet of water falls across the passage, heavy enough to beat a person flat [harm 2 endure].
      ways: Climb up and block its channel, go through under a slab, or crawl along a weighted rope.
    - text: The drowned [threat 2] stand shoulder to shoulder under the water, and pull down whoever swims over.
      ways: Float across on something, drop an offering at the far side, or traverse the carved frieze.
    - text: A stone door is held shut by the flood behind it, and opens all at once [harm 2 dodge].
      ways: Drill it and wait a turn, lash yourselves to the pillars first, or find and clear its drain.
    - text: A white eel [threat 3], thick as a pillar, lies along the flooded passage among human bones.
      ways: Foul the water with ashes, draw it out with blood, or wade past in the dark, very slowly.
    upheavals:
    - verb: open the river doors
      control: A green capstan <spot> opens the doors that keep out the river.
      text: Until the next step, paths are flooded to within a hand of the roof. Armoured swimmers sink [harm 2 endure], and no flame can be carried.
    - verb: drain the temple
      control: A chain <spot> lifts the stone plug of the temple’s great drain.
      text: Until the next step, every pool is empty, and whatever lay in it is exposed. The paths are slick with mud [harm 1 dodge].
    - verb: uncap the hot spring
      control: A bronze cap <spot> is wedged down over the hot spring.
      text: Until the next step, steam fills the temple, and nothing is visible beyond a yard. The water in the paths scalds [harm 1 endure].
