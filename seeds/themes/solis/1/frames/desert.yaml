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
      garb: a caravan prince's indigo veil
      tool: a wide wooden sand shovel
      light: a lamp of desert glass
      animal: a fennec cub
    feature:
    - name: Minaret Well
      text: A buried tower serves as a well. Its bucket sometimes comes up with a note, ordering groceries.
      spot: beside the tower's balcony
      nook: under the camel trough
      ploy: Fill the order, and those below will pull <foe> down by the ankles for a turn. It takes all your food.
      props: [tower, well, ropes]
      outer: true
    - name: Singing Dune
      text: This dune booms when anyone slides down it. Different slopes give the voices of different buried crowds.
      spot: in the trough below
      nook: under a tamarisk mound
      ploy: Slide down the barracks side, and <foe> will hear an army cheering. The climb costs a day's water.
      props: [sand, tree]
    - name: Sunken Inn
      text: Only the top storey shows. By custom, whoever drinks from your cup here cannot harm you for three days.
      spot: on the flat roof
      nook: in a pigeon tower
      ploy: Get one sip into <foe>, and you have a truce. You become the host, bound to defend your guest against anyone.
      props: [hut, pots, tent]
      outer: true
    - name: Mirage Shore
      text: A vanished harbour shimmers here. Walk in with eyes half shut, and you can shop until you blink.
      spot: on the old sea wall
      nook: inside a stranded amphora
      ploy: Buy <foe> a splendid bribe, which lasts until sunset. The merchants take real gold.
      props: [sand, boat, pots]
    - name: Sand Yachts
      text: Boats on runners lie moored to a temple's gable. With any wind, they outrun a horse.
      spot: in the shade of a sail
      nook: under a yacht's deck
      ploy: Lash the tiller with <foe> aboard, and the walk back takes two turns. The owner's family has no other living.
      props: [boat, ropes, sand]
      outer: true
    - name: Colossus's Ear
      text: A stone queen is buried to the cheekbones. Sit in her ear, and hear everything spoken on the sand.
      spot: in the shadow of her nose
      nook: behind her earring
      ploy: Speak into it instead, and she will proclaim your orders to <foe>. She adds a decree of her own, binding on you.
      props: [statue, sand]
    - name: Dew Gardens
      text: Nets comb the night air, and drip onto one melon each. Every drop has an owner, who counts.
      spot: between the crescent walls
      nook: in a gardener's dugout
      ploy: Cool melon would get <foe> to sit and listen to anything. It is one child's water for a week.
      props: [nets, pots, flowers]
      outer: true
    - name: Swimmers' Cave
      text: Painted swimmers cross a rock wall. Copy their stroke, and you can swim through sand while your breath lasts.
      spot: on the cave's cool floor
      nook: behind the grinding stones
      ploy: Dive, and surface directly behind <foe>. There are things down there that have not seen a swimmer in ages.
      props: [rocks, sand]
    danger:
    - name: Hourglass Hollow
      text: Sand is draining through a buried dome's skylight. Step onto the turning slope, and you go down with it.
      spot: on a firm stone parapet
      nook: on a finial near the centre
      ploy: Roll something precious down, and <foe> will follow it into a ballroom. You will not get it back.
      props: [sand, pit]
      outer: true
    - name: Glass Plain
      text: Something melted this city flat, and its people show underneath. By day the surface burns through boots in minutes.
      spot: under a wave of frozen glass
      nook: far out on the glare
      ploy: Keep <foe> chasing you until sunrise, out in the middle. Your own soles are no thicker.
      props: [crystals, sand]
    - name: Salt Crust
      text: White plates ring underfoot, then begin to sound dull. A camel's ears stick up where the crust gave way.
      spot: on the salt cutters' causeway
      nook: beside the camel's ears
      ploy: Cross on your belly, and <foe> will try it upright. The brine gets into every cut and waterskin you have.
      props: [crystals, bones]
      outer: true
    - name: Scorpion Bazaar
      text: A street of shady booths has been uncovered, wonderfully cool. Everything venomous for miles is spending the day there.
      spot: out in the full sun
      nook: under a shop counter
      ploy: Occupy the only other shade, and <foe> must rest among the booths. No guide will help a shade-hoarder.
      props: [stalls, pots]
    - name: Devils' Floor
      text: Whirlwinds dance on a threshing floor, wearing bits of clothing. They seize anyone who whistles, hums or flaps.
      spot: behind the winnowers' wall
      nook: at the centre post
      ploy: Give <foe> a loose, magnificent cloak. The winds will expect a partner from you at every full moon.
      props: [sand, columns]
      outer: true
    - name: Sweet Wells
      text: Clear water brims in a marble basin, with no tracks leading away. Each mouthful doubles your thirst.
      spot: by the warning cairn
      nook: under the basin's lip
      ploy: Fill a skin for <foe>, who will soon trade anything for real water. Do not muddle your skins.
      props: [fountain, bones]
    - name: Walking Dune
      text: Palm tops vanish under its face as you watch. It moves towards voices, and falls on those who camp.
      spot: on its windward back
      nook: in a half-buried hut
      ploy: Talk loudly all the way to <foe>, and it will follow. There is an oasis on that line.
      props: [sand, tree, hut]
      outer: true
    - name: Sphinx Avenue
      text: Wind has worn away the sphinxes' mouths. They mumble their riddles, and maul anyone who passes without answering.
      spot: behind the first plinth
      nook: between a sphinx's paws
      ploy: Any confident answer satisfies them, so assure <foe> that silence is safest. They also bite liars, if they overhear.
      props: [statue, columns, sand]
    opportunity:
    - name: Emerging Street
      text: The wind has uncovered one house, briefly. Dig out the bedroom before it refills, and find <treasure>.
      spot: on the neighbour's roof
      nook: in the kitchen chimney
      props: [hut, sand]
      outer: true
    - name: Stranded Fleet
      text: A galley rides a dune, its rowers long dried. Splash the prow, and the captain salutes, dropping <treasure>.
      spot: in the shade of the hull
      nook: under a rowing bench
      props: [boat, bones, sand]
    - name: Last Tree
      text: The desert's only acacia is hung with thanks. Give it half your water, and a root pushes up <treasure>.
      spot: in its thin shade
      nook: among the hanging gifts
      props: [tree, sand]
      outer: true
    - name: Ant Diggings
      text: Fox-sized ants bring up spoil from a buried treasury. They nap at noon, leaving on the heap <treasure>.
      spot: behind a spoil heap
      nook: in a disused shaft
      props: [pit, nest, sand]
    - name: Lost Caravan
      text: Sixty camels kneel, dried stiff, around a merchant. Bury him facing home, and you may honourably take <treasure>.
      spot: inside the ring of camels
      nook: in a saddle pannier
      props: [bones, sacks, tent]
      outer: true
    - name: Roc's Eggshell
      text: Half a shell stands like a dome, too smooth to climb unaided. Wedged in its top is <treasure>.
      spot: inside the shell
      nook: under a curved fragment
      props: [nest, rocks]
    - name: Ostrich Ground
      text: A cock ostrich has swallowed something with corners. Race, wrestle or startle him, and he brings up <treasure>.
      spot: beside the thorn enclosure
      nook: in an old nest scrape
      props: [nest, sand]
      outer: true
    - name: Noon Obelisk
      text: A gilded tip reads DIG WHERE MY SHADOW ENDED. Allow for the buried height, and you find <treasure>.
      spot: beside the gilded tip
      nook: in an earlier digger's trench
      props: [columns, pit, sand]
    normal:
    - A knife-edged dune crest, smoking in the wind.
    - Camel ribs, set upright every hundred paces.
    - The top of an aqueduct, level with the sand.
    - A dry riverbed, with mooring rings in its banks.
    - A night's march, keeping one star on your shoulder.
    - Roof ridges, crossed like stepping stones.
    - A gravel plain, where old footprints last for centuries.
    - An avenue of statues' raised hands.
    blocked:
    - text: This stretch has no water for two days. Carry the buried ostrich eggs (<at>), or arrive delirious.
      key: Plugged ostrich eggs, full of water, peep from the sand.
    - text: A sandstorm has stood here for years. Follow the iron fish (<at>), or grope through and be flayed.
      key: An iron fish, hung on a hair, always noses south.
    - text: Dust lies soft as flour, and neck deep. Wear the basket shoes (<at>), or wade and lose your load.
      key: Two flat baskets have been fitted with ankle straps.
    - text: Veiled riders close the way to strangers. Show their token (<at>), or pay a third of all you carry.
      key: A silver pendant, a tribe's safe conduct, winks from a thorn.
    - text: A city gate stands shut between cliffs. Present the clay passport (<at>), or scale it and risk a fall.
      key: A clay tablet permits the bearer and one donkey to pass.
    - text: Horned vipers lie just under the sand. Drive them off with the drum (<at>), or tread and hope.
      key: A goatskin drum is painted with snakes, all leaving.
    hidden:
    - text: An underground canal, cool and dry, with a shaft every furlong.
      clue: A pigeon flies straight up out of the ground.
    - text: A covered market, running on beneath the dunes.
      clue: Sand trickles away through a slot, which smells of cinnamon.
    - text: A paved road that shows only when the sun is low.
      clue: Long shadows pick out two ruts, side by side.
    - text: A canyon, concealed behind a mirage of flat ground.
      clue: A gazelle walks down into the level plain, legs first.
    - text: A library's upper corridor, entered through a chimney.
      clue: Scraps of written parchment line a lark's nest.
    - text: A ribbon of hard sand that only camels can feel.
      clue: Every camel track makes the same pointless swerve.
    entrances:
    - The salt caravan passes at new moon, and takes on anyone who can sing to camels.
    - Pour out water at the desert's edge, and a road appears until it dries.
    - The wind veers when the clock starts, and unburies a city's outer gate.
    extras:
    - A tax collector sits <spot>, dug out last week and very dry. He pays for directions to any of the seven cities.
    - A brass bottle is buried <nook>. Its jinn has retired, but gives sound advice on the wording of wishes.
    - A blind guide rests <spot>, tasting the sand. A pinch from anyone's boot tells her everywhere that they have been.
    - A folded shadow has been stowed <nook>, cut from a walnut tree. Spread out, it keeps four people cool.
    - A family sweeps a doorstep <spot>, as they have for thirty generations. Their house is somewhere beneath, and they reward diggers.
    wandering:
    - A saddled camel, years without a rider, kneels hopefully in front of you.
    - Your own party passes along the horizon, upside down and one short.
    - A beetle rolls a pearl backwards up a dune.
    - A boy sells yesterday's map of the dunes at half price.
    - A ghoul, disguised as a well, has forgotten to hide its hooves.
    - Locusts settle on everything green, including your clothes.
    home:
      trouble: basilisk
      titles:
      - The Rain Watcher
      - Every Grain a Raindrop
      - Shut Your Eyes and Wait
      opening: All the sand in this desert was once rain. A basilisk lives here that loves rain, and looks up eagerly at every shower. Seven cities lie under the result. Now the greatest storm in a century is coming, straight over the last oasis.
      signs:
      - A grey stone rainbow has fallen <spot>, and broken in three.
      - A pouch of sand, left <nook>, proves to be all tiny teardrop shapes.
      - One small cloud lies <spot>, solid pumice, with a goat's legs underneath.
      - A clawed track dances in circles <spot>, where something smelled rain.
      clock:
      - Thunder mutters, and something far off chirps with joy.
      - The first drops fall, and rattle.
      - The whole storm comes down as stone. Eight cities lie buried.
      want:
        who: Rain-Caller Dassin
        text: Rain-Caller Dassin stands <spot>, unable to send back what she summoned. She offers a never-empty waterskin if <foe> can be kept from looking up.
      foe:
        who: the Old Basilisk
        text: The Old Basilisk gazes skyward <spot>. Interrupt, and it glances at you. It only wants to get wet, and cannot think what goes wrong.
      levers:
      - text: A little girl waits <spot>, who has felt rain once. Guide her, blindfolded, to tell <foe> that you must shut your eyes for it.
        rumour: A child at <where> keeps showing everyone the proper way to be rained on.
      - text: A dead queen's parasol is stowed <nook>, painted inside with falling rain. Hold it over <foe>, from behind, until the storm has passed.
        rumour: The seventh city's last invention was carried as far as <where>.
      secrets:
      - text: A pale messenger waits <spot>. Thousands live on in the buried streets. Stone rain never hurt them, but water will drown everyone.
        rumour: Somebody very pale has come up at <where>, asking about the clouds.
      - text: A bargain, hidden <nook> by <want>, sells the new farmland to a foreign prince. If it rains, the nomads lose their desert.
        rumour: The rain-caller met men with measuring ropes near <where>.
      wandering: Gazelles stream past, away from <foe>, one with a stone ear.
      beyond: The scholars of the last city fled here, having worked out too late what <foe> wanted, and how it might safely be given.
