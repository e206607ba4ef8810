frames:
  desert:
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
      text: A buried tower serves as a well. Its bucket sometimes comes up with a note, ordering groceries.
      spot: beside the tower’s balcony
      nook: under the camel trough
      ploy: Fill the order, and the buried citizens will hold <foe> by the ankles for a turn, anywhere. It takes all your food.
      props: [tower, well, ropes]
      outer: true
    - name: Singing Dune
      text: This dune booms when anyone slides down it. Different slopes give the voices of different buried crowds.
      spot: at the foot of the dune
      nook: under a tamarisk mound
      ploy: Slide down the side above the barracks, and <foe> will hear an army, and hide for a turn. The climb costs a day’s water.
      props: [sand, tree]
    - name: Sunken Inn
      text: Only the inn’s top storey shows. Whoever drinks from its guest cup cannot harm the giver for three days.
      spot: on the flat roof
      nook: in a pigeon tower
      ploy: Carry the cup to <foe>, and one sip buys a truce. You become the host, bound to defend your guest against anyone.
      props: [hut, pots, tent]
      outer: true
    - name: Mirage Shore
      text: A vanished harbour shimmers here. Walk in with eyes half shut, and you can shop until you blink.
      spot: on the old sea wall
      nook: inside a stranded amphora
      ploy: Buy a splendid bribe for <foe> here. The merchants take real gold, and the gift vanishes at sunset, leaving a grudge.
      props: [sand, boat, pots]
    - name: Sand Yachts
      text: Boats on runners lie moored to a temple’s gable. With any wind, they outrun a horse.
      spot: in the shade of a sail
      nook: under a yacht’s deck
      ploy: Coax <foe> aboard and lash the tiller, and the walk back takes two turns. The lost boat was one family’s whole living.
      props: [boat, ropes, sand]
      outer: true
    - name: Colossus’s Ear
      text: A stone queen is buried to the cheekbones. Sit in her ear, and hear everything spoken on the sand.
      spot: in the shadow of the colossus
      nook: behind a huge stone earring
      ploy: Speak into it instead, and she will thunder one order that <foe> must obey. She adds another, of her choosing, for you.
      props: [statue, sand]
    - name: Dew Gardens
      text: Nets comb the night air, and drip onto one melon each. Every drop has an owner, who counts.
      spot: between the crescent walls
      nook: in a gardener’s dugout
      ploy: Carry a cool melon to <foe>, who will sit and hear you out. It was one household’s water for a week.
      props: [nets, pots, flowers]
      outer: true
    - name: Swimmers’ Cave
      text: Painted swimmers cross a rock wall. Copy their stroke, and you can swim through sand while your breath lasts.
      spot: on the cave’s cool floor
      nook: behind the grinding stones
      ploy: Swim under the dunes, and you can surface right behind <foe>. Something down there will follow you for the rest of the day.
      props: [painting, rocks, sand]
    danger:
    - name: Hourglass Hollow
      text: Sand is draining through a buried dome’s skylight. Step onto the turning slope, and you drop into a ballroom.
      spot: on firm ground above the hollow
      nook: on a rooftop near the centre
      ploy: Lure <foe> here and roll something precious down, and the climb back out takes two turns. Your bait is gone for good.
      props: [sand, pit]
      outer: true
    - name: Glass Plain
      text: Something melted this city flat, and its people show underneath. By day the surface burns through boots in minutes.
      spot: on the sand beside the glass
      nook: under a slab far out
      ploy: A long chase out here by daylight would leave <foe> limping for a week. Your own soles are no thicker.
      props: [crystals, sand]
    - name: Salt Crust
      text: White plates ring underfoot, then sound dull. A camel’s ears show where the crust drops walkers into deep brine.
      spot: on the salt cutters’ causeway
      nook: beside the camel’s ears
      ploy: Wriggle across on your belly, and <foe>, following on foot, will sink waist deep. Brine spoils all the water you carry.
      props: [crystals]
      outer: true
    - name: Scorpion Bazaar
      text: A street of shady booths rustles faintly. Step out of the sun, and a scorpion stings you sick.
      spot: in the sunny market square
      nook: under a shop counter
      ploy: Invite <foe> to parley in the shade, and a sting will mean a day’s fever. You must sit down there first.
      props: [stalls, pots]
    - name: Devils’ Floor
      text: Whirlwinds dance on a threshing floor, wearing scraps of clothing. Anyone whose cloak flaps is whirled up and dropped.
      spot: behind the winnowers’ wall
      nook: in a basket among the whirlwinds
      ploy: Drape a loose cloak on <foe> and whistle, and the winds will carry off their new partner. Next full moon they come for you.
      props: [sand, pots]
      outer: true
    - name: Sweet Wells
      text: Clear water brims in a marble basin, ringed by skeletons holding cups. Each mouthful doubles your thirst.
      spot: by the warning cairn
      nook: under the nearest skeleton
      ploy: Carry a skinful to <foe>, who will soon trade anything for real water. That waterskin is tainted forever.
      props: [fountain, bones]
    - name: Walking Dune
      text: Palm tops vanish under this dune as you watch. It creeps towards voices, and buries anyone who stands talking.
      spot: on a crag above the dune
      nook: in a half-buried hut
      ploy: Talk loudly as you walk, and it will follow you and bury <foe> neck deep. It smothers a well on the way.
      props: [sand, tree, hut]
      outer: true
    - name: Sphinx Avenue
      text: Worn sphinxes mumble riddles that nobody can make out. Any confident answer satisfies them, but they maul the silent.
      spot: short of the first sphinx
      nook: between a sphinx’s paws
      ploy: Send <foe> this way, advising silence, to be pinned under a stone paw. Sphinxes smell a liar, and never let you pass again.
      props: [statue, sand]
    opportunity:
    - name: Emerging Street
      text: The wind has uncovered one house, briefly. Dig out the bedroom before it refills, and find <treasure>.
      spot: on the neighbour’s roof
      nook: in the kitchen chimney
      props: [hut, sand]
      outer: true
    - name: Stranded Fleet
      text: A galley rides a dune. Splash a day’s water over its prow, and the mummified captain salutes, dropping <treasure>.
      spot: in the shade of the hull
      nook: under a rowing bench
      props: [boat, bones, sand]
    - name: Last Tree
      text: A lone acacia is hung with thank-offerings. Give it half your water, and a root pushes up <treasure>.
      spot: in the acacia’s thin shade
      nook: in a basket of offerings
      props: [tree, sand]
      outer: true
    - name: Ant Diggings
      text: Fox-sized ants are emptying a buried treasury. Distract them with dates, or outrun their jaws, to snatch <treasure>.
      spot: behind a spoil heap
      nook: in a disused shaft
      props: [pit, sand]
    - name: Lost Caravan
      text: Sixty camels kneel, dried stiff, around a merchant. Bury him facing home, and you may honourably take <treasure>.
      spot: inside the ring of camels
      nook: in a saddle pannier
      props: [bones, sacks]
      outer: true
    - name: Roc’s Eggshell
      text: Half an eggshell stands like a dome, too smooth to climb. Three people, standing on shoulders, could reach <treasure>.
      spot: in the shade of the shell
      nook: under a curved fragment
      props: [nest, rocks]
    - name: Ostrich Ground
      text: A cock ostrich has swallowed something with corners. Race, wrestle or startle him, and he brings up <treasure>.
      spot: beside the thorn enclosure
      nook: in an old nest scrape
      props: [bird, nest]
      outer: true
    - name: Noon Obelisk
      text: A half-buried obelisk reads DIG WHERE MY SHADOW ENDED. Allow for its lost height, and you unearth <treasure>.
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
    blocked:
    - text: This stretch is utterly waterless. Carry the water-filled ostrich eggs (<at>), or arrive delirious.
      key: Plugged ostrich eggs, full of water, peep from the sand.
    - text: A sandstorm has stood here for years. Follow the iron fish (<at>), or grope through and be flayed.
      key: An iron fish, hung on a hair, always noses south.
    - text: Dust lies soft as flour, and neck deep. Wear the basket shoes (<at>), or wade and lose your load.
      key: Two flat baskets have been fitted with ankle straps.
    - text: Veiled riders close the way to strangers. Show their token (<at>), or pay a third of all you carry.
      key: A silver pendant, a tribe’s safe conduct, winks from a thorn.
    - text: A city gate stands shut between cliffs. Present the clay passport (<at>), or scale it and risk a fall.
      key: A clay tablet permits the bearer and one donkey to pass.
    - text: Horned vipers lie just under the sand. Drive them off with the drum (<at>), or tread and hope.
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
    - A saddled camel, years without a rider, kneels hopefully in front of you.
    - Your own party passes along the horizon, upside down and one short.
    - A beetle rolls a pearl backwards up a dune.
    - A boy sells yesterday’s map of the dunes at half price.
    - A ghoul, disguised as a well, has forgotten to hide its hooves.
    - Locusts settle on everything green, including your clothes.
