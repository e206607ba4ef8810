frames:
  desert:
    about: A sea of sand, with ruined cities under it.
    scale: region
    setting: waste
    biomes: []
    names:
    - The Sea of Seven Cities
    - The Slow Tide
    - Where the Roofs Come Up
    openings:
    - Seven cities lie under this sand sea. The wind uncovers a street, lets it see the sun, and buries it.
    - The dunes of this desert travel a mile a year. Guides steer by the spires that they are passing over.
    - This was wheat country once. Now it is twenty miles between wells, and caravans tether their camels to weathercocks.
    - No map of this desert is good for more than a week. The cities stay put, and the country moves.
    - Dig anywhere in this sand sea and you strike a roof. Dig through that, and you strike another.
    - The desert is nine days across and two hundred feet deep. Its milestones are the tops of towers.
    words:
      worker: a well-digger
      horn: an oryx-horn trumpet
      food: a block of pressed dates
      garb: a caravan prince’s indigo veil
      tool: a wide wooden sand shovel
      light: a lamp of desert glass
      animal: a fennec cub
    feature:
    - name: Minaret Well
      seen: The tip of a buried tower serves as a well, balcony and all.
      text: The bucket rope bears two people. Windows down the shaft hide anyone hanging there.
      spot: beside the tower’s balcony
      nook: under the camel trough
      props: [tower, well, ropes]
      outer: true
    - name: Singing Dune
      seen: A dune as tall as a cathedral hums in the wind.
      text: Sliding down it outruns a horse, and booms like an army’s drums.
      spot: at the foot of the dune
      nook: under a tamarisk mound
      ploy: Slide down the side above the barracks, and <foe> will hear an army, and hide for a turn. The climb costs a day’s water.
      props: [sand, tree]
    - name: Sunken Inn
      seen: An inn’s top storey stands in the sand, its signboard at ankle height.
      text: A trapdoor in the roof opens on cool bedrooms, and bolts from below.
      spot: on the flat roof
      nook: in a pigeon tower
      props: [hut, pots, tent]
      outer: true
    - name: Mirage Shore
      seen: A harbour shimmers beyond a dry sea wall. Its masts hang upside down.
      text: Anyone ten paces past the wall seems to stand well left of where they are.
      spot: on the old sea wall
      nook: inside a stranded amphora
      props: [sand, boat, pots]
    - name: Sand Yachts
      seen: Boats on runners lie moored to a temple’s gable, their sails slatting.
      text: One is sound. It carries six at a gallop, and has no brake.
      spot: in the shade of a sail
      nook: under a yacht’s deck
      props: [boat, ropes, sand]
      outer: true
    - name: Colossus’s Ear
      seen: A stone queen is buried to the cheekbones. Swifts nest in her eyelids.
      text: Two can hide in her ear, which gathers every word spoken within bowshot.
      spot: in the shadow of the colossus
      nook: behind a huge stone earring
      props: [statue, sand]
    - name: Dew Gardens
      seen: Nets hang above crescent walls, each dripping onto a single melon.
      text: Pull one peg, and forty feet of wet net falls on whoever is beneath.
      spot: between the crescent walls
      nook: in a gardener’s dugout
      props: [nets, pots, flowers]
      outer: true
    - name: Swimmers’ Cave
      seen: Ochre swimmers cross the wall of a cave, a month from any river.
      text: A ledge above the mouth holds three people and a heap of loose boulders.
      spot: on the cave’s cool floor
      nook: behind the grinding stones
      props: [painting, rocks, sand]
    danger:
    - name: Hourglass Hollow
      seen: A bowl of sand turns slowly, draining through a buried dome’s skylight.
      text: Whoever steps on the slope drops into a ballroom. Chandelier chains lead back up.
      harm: 2 dodge
      spot: on firm ground above the hollow
      nook: on a rooftop near the centre
      ploy: Lure <foe> here and roll something precious down, and the climb back out takes two turns. Your bait is gone for good.
      props: [sand, pit]
      outer: true
    - name: Glass Plain
      seen: A city has been melted flat. Sandal soles are stuck to it, smoking.
      text: The glass burns through boots, even at night. Thrown sand makes a safe track.
      harm: 2 endure
      spot: on the sand beside the glass
      nook: under a slab far out
      ploy: A long chase out here by daylight would leave <foe> limping for a week. Your own soles are no thicker.
      props: [crystals, sand]
    - name: Salt Crust
      seen: White plates flank a causeway. A camel’s ears stick out of one.
      text: Off the causeway, walkers break through into deep brine. Crawlers do not.
      harm: 3 endure
      spot: on the salt cutters’ causeway
      nook: beside the camel’s ears
      ploy: Wriggle across on your belly, and <foe>, following on foot, will sink waist deep. Brine spoils all the water you carry.
      props: [crystals]
      outer: true
    - name: Scorpion Bazaar
      seen: Shady booths line a sunny square. Their awnings rustle without any wind.
      text: Brushing an awning brings down scorpions by the hundred. So does cutting its cord.
      harm: 2 endure
      spot: in the sunny market square
      nook: under a shop counter
      props: [stalls, pots]
    - name: Devils’ Floor
      seen: Whirlwinds circle a walled threshing floor, wearing scraps of other people’s clothes.
      text: Anyone crossing it in a loose garment is whirled up and dropped.
      harm: 2 dodge
      spot: behind the winnowers’ wall
      nook: in a basket among the whirlwinds
      ploy: Drape a loose cloak on <foe> and whistle, and the winds will carry off their new partner. Next full moon they come for you.
      props: [sand, pots]
      outer: true
    - name: Sweet Wells
      seen: Clear water brims in a marble basin, ringed by skeletons holding cups.
      text: One mouthful cramps the gut and doubles thirst. It looks perfect in a waterskin.
      harm: 1 endure
      spot: well back from the basin
      nook: under the nearest skeleton
      ploy: Carry a skinful to <foe>, who will soon trade anything for real water. That waterskin is tainted forever.
      props: [fountain, bones]
    - name: Walking Dune
      seen: A dune leans over a palm grove, spilling. A crag stands clear.
      text: Jolting any palm brings the whole face down on everyone in the grove.
      harm: 3 dodge
      spot: on a crag above the dune
      nook: in a half-buried hut
      props: [sand, tree, hut]
      outer: true
    - name: Sphinx Avenue
      seen: Worn sphinxes face each other, paws raised. The paving between is stained.
      text: Treading the middle flagstones drops a paw. The way behind their tails is safe.
      harm: 2 dodge
      spot: short of the first sphinx
      nook: between a sphinx’s paws
      props: [statue, sand]
    opportunity:
    - name: Emerging Street
      seen: The wind has uncovered one house. Something shines through its bedroom shutters.
      text: Unless shored up, the ceiling falls on diggers [harm 2 dodge]. The bed holds <treasure>.
      spot: on the neighbour’s roof
      nook: in the kitchen chimney
      props: [hut, sand]
      outer: true
    - name: Stranded Fleet
      seen: A galley teeters on a dune, its dried captain hugging a box.
      text: Without a counterweight astern, she pitches over [harm 2 dodge]. The box holds <treasure>.
      spot: in the shade of the hull
      nook: under a rowing bench
      props: [boat, bones, sand]
    - name: Last Tree
      seen: One acacia stands hung with offerings. The topmost bag is embroidered in gold.
      text: Finger-long thorns meet climbers [harm 1 dodge], and a leopard [threat 3] lies beside <treasure>.
      spot: in the acacia’s thin shade
      nook: in a basket of offerings
      props: [tree, sand]
      outer: true
    - name: Ant Diggings
      seen: Ants as big as foxes carry gilded rubble out of a shaft.
      text: Six guards [threat 2] will leave it for anything sweet. Just inside lies <treasure>.
      spot: behind a spoil heap
      nook: in a disused shaft
      props: [pit, sand]
    - name: Lost Caravan
      seen: Sixty dried camels kneel around a dead merchant, who sits on a casket.
      text: He fights robbers [threat 3], but not those who bury him. It contains <treasure>.
      spot: inside the ring of camels
      nook: in a saddle pannier
      props: [bones, sacks]
      outer: true
    - name: Roc’s Eggshell
      seen: Half an eggshell stands like a dome. A saddlebag is snagged on top.
      text: It is glassy, and breaks under adults [harm 2 dodge]. In the bag is <treasure>.
      spot: in the shade of the shell
      nook: under a curved fragment
      props: [nest, rocks]
    - name: Ostrich Ground
      seen: A cock ostrich patrols a thorn enclosure, where something glitters among the eggs.
      text: He kicks intruders [threat 3], but chases anything that runs. The nest conceals <treasure>.
      spot: beside the thorn enclosure
      nook: in an old nest scrape
      props: [bird, nest]
      outer: true
    - name: Noon Obelisk
      seen: An obelisk, its tip lying nearby, reads DIG WHERE MY NOON SHADOW ENDED.
      text: Forget the tip, and diggers strike vipers [harm 2 endure]. Two paces farther lies <treasure>.
      spot: beside the obelisk
      nook: in an earlier digger’s trench
      props: [columns, pit, sand]
    normal:
    - A knife-edged dune crest, smoking in the wind.
    - Camel ribs, set upright every hundred paces.
    - The top of an aqueduct, level with the sand.
    - A dry riverbed, with mooring rings in its banks.
    - A night’s march, keeping one star on your shoulder.
    - Roof ridges, crossed like stepping stones.
    - A gravel plain, where old footprints last for centuries.
    - An avenue of statues’ raised hands.
    - A line of chimney pots, each with its lizard.
    - Wind-carved rocks, balanced on stalks like mushrooms.
    - Cracked clay, curling up like old paint.
    - A city wall, worn down to a kerb.
    blocked:
    - text: This stretch is utterly waterless. Carry the water-filled ostrich eggs (<at>), or arrive delirious [harm 1 endure].
      key: Plugged ostrich eggs, full of water, peep from the sand.
    - text: A sandstorm has stood here for years. Follow the iron fish (<at>), or grope through and be flayed [harm 2 endure].
      key: An iron fish, hung on a hair, always noses south.
    - text: Dust lies soft as flour, and neck deep. Wear the basket shoes (<at>), or wade and lose your load.
      key: Two flat baskets have been fitted with ankle straps.
    - text: Dead riders [threat 2] close the way. Show their token (<at>), or pay a third of all you carry.
      key: A silver pendant, a tribe’s safe conduct, winks from a thorn.
    - text: A city gate stands shut between cliffs. Present the clay passport (<at>), or scale it and risk a fall [harm 2 dodge].
      key: A clay tablet permits the bearer and one donkey to pass.
    - text: Horned vipers lie just under the sand. Drive them off with the drum (<at>), or tread and hope [harm 2 endure].
      key: A goatskin drum is painted with snakes, all leaving.
    hidden:
    - text: An underground canal, cool and dry, with a shaft every furlong.
      clue: A damp pigeon flies straight up out of the ground.
    - text: A covered market, running on beneath the dunes.
      clue: Sand trickles away through a slot, which smells of cinnamon.
    - text: A paved road that shows only when the sun is low.
      clue: Long shadows pick out two ruts, side by side.
    - text: A canyon, concealed behind a mirage of flat ground.
      clue: A gazelle walks down into the level plain, legs first.
    - text: A library’s upper corridor, entered through a chimney.
      clue: Scraps of written parchment line a lark’s nest.
    - text: A ribbon of hard sand that only camels can feel.
      clue: Every camel track makes the same pointless swerve.
    - text: A dry sewer, tall enough for a rider.
      clue: Bats pour out of a bronze grating at dusk.
    - text: A smugglers’ trench roofed with hides and sprinkled with sand.
      clue: One strip of desert sags and smells of goat.
    entrances:
    - The salt caravan passes at new moon, and takes on anyone who can sing to camels.
    - Pour out water at the desert’s edge, and a road appears until it dries.
    - At the clock’s first step, the wind veers and unburies a city’s outer gate.
    extras:
    - A tax collector sits <spot>, dug out last week and very dry. He pays for directions to any of the seven cities.
    - A brass bottle is buried <nook>. Its jinn has retired, but gives sound advice on the wording of wishes.
    - A blind guide rests <spot>, tasting the sand. A pinch from anyone’s boot tells her everywhere that they have been.
    - A folded shadow has been stowed <nook>, cut from a walnut tree. Spread out, it keeps four people cool.
    - A family sweeps a doorstep <spot>, as they have for thirty generations. Their house is somewhere beneath, and they reward diggers.
    wandering:
    - A ghoul [threat 3], disguised as a well, has forgotten to hide its hooves.
    - Five hyenas [threat 2] close in on whoever carries the least water.
    - Raiders [threat 2] sweep past on a sand yacht, swinging boathooks at your packs.
    - A wall of brown wind arrives, skinning anyone who stays upright [harm 1 endure].
    - Dried spearmen [threat 2 armour 1] climb from the sand to enforce a buried city’s curfew.
    - A sand-coloured lioness [threat 3] is walking in your footprints, and gaining.
    - A roc’s shadow swells around you. She [threat 4] wants the largest.
    - A horned viper [threat 1] sidles into the shade of somebody’s legs.
    - <name>, a guide mad with thirst [threat 1], begs for water with a drawn knife.
    - A saddled camel, years without a rider, kneels hopefully in front of you.
    loot:
    - an iron needle that dips over buried water [worth 3]
    - a walnut tree’s shadow, folded, which keeps four people cool [worth 3]
    - a pair of gazelle-hide slippers that leave no tracks [worth 2]
    - the seven city keys, on one gold ring [worth 4]
    - a scarab carved from green lightning glass [worth 2]
    - a gilt weathercock, polished featherless by sand [worth 2]
    - an ostrich egg engraved with a street plan [worth 2]
    - a lump of frankincense as big as a loaf [worth 3]
    - a racing camel’s bridle, sewn with turquoises [worth 3]
    - a sealed jar of the last wheat harvest [worth 1]
    gates:
    - text: A river of dry sand pours across the route, dragging waders under [harm 2 endure].
      ways: Raft it on shields, shoot a line over, or wait for dawn’s dew to crust it.
    - text: A jinn of hot wind [threat 4] fills the only gorge, and takes all water as toll.
      ways: Hide the water inside something, trade it a new story, or climb round by night.
    - text: The trail crosses a mile of buried rooftops, rotten as piecrust [harm 2 dodge].
      ways: Follow the lines of the walls, rope together, or drive something heavy ahead.
    - text: Lions [threat 3] lie in the shade of an arch that spans the only pass.
      ways: Drag meat downwind, advance behind burning thorn, or creep over the top.
    upheavals:
    - verb: untie the sandstorm
      control: Untying a goatskin staked <spot> lets out a sandstorm.
      text: Until the next step, nobody on a path sees beyond arm’s length, and grit strips the unveiled [harm 1 endure].
    - verb: set the dunes marching
      control: Beating a bronze drum <spot> sets the dunes marching.
      text: Until the next step, dunes roll along every path, burying walkers [harm 2 dodge]. Anyone on a crest is carried swiftly onward.
    - verb: wake the locusts
      control: Breaking a clay seal <spot> wakes seven years’ locusts.
      text: Until the next step, locusts smother the paths, eating rope, cloth and skin [harm 1 endure]. Smoke parts them, and they drown all noise.
