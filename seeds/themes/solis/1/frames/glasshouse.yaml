frames:
  glasshouse:
    scale: place
    setting: masonry
    biomes: [glass-fen, root-stair, salt-orchard]
    names:
    - The Empress's Winter Garden
    - Six Acres of August
    - The Great Stove
    openings:
    - Six acres of jungle steam inside this glasshouse. From outdoors, you can see the leaves pressed against the panes.
    - A homesick empress had her native valley dug up and put under glass. The glasshouse has outlasted the empire.
    - Collectors died on four continents to stock this glasshouse. Several came home anyway, as part of the specimen.
    doors:
    - A cold frame stands <spot>. Lift its lid, and ladders descend into a vast glasshouse.
    - A labelled vine has rooted <spot>. Its stem leads back to the glasshouse it escaped.
    words:
      worker: an under-gardener
      horn: a speaking trumpet of dried gourd
      food: a prize pineapple
      garb: a flower show judge's sash
      tool: a long-armed pruner
      light: a jar of luminous moss
      animal: a thumb-sized tree frog
    feature:
    - name: Potting Shed
      text: Anything planted in this compost takes root within the hour. A glove has come up with six more on.
      spot: beside the potting bench
      nook: under the stacked flowerpots
      ploy: Plant a hat, and raise a row of dummy guards to daunt <foe>. The original is used up, and they wilt by evening.
      props: [table, pots, sacks]
      outer: true
    - name: Palm Walk
      text: An iron balcony circles the treetops. Shaking any crown brings down its fruit, its tenants and some warm rain.
      spot: between two palm trunks
      nook: in a dry fibre basket
      ploy: From up there, a coconut would stun <foe> nicely. The stair is the only way down, and rings at every step.
      props: [tree, stairs, rails]
    - name: Weather Cranks
      text: Handles work the vents, blinds and sprinklers. Their dial runs from Drought through Pleasant to Monsoon.
      spot: beside the crank stand
      nook: in the oilcan cupboard
      ploy: Give <foe> a private monsoon, following from room to room. The tank runs dry afterwards, and a century's seedlings die.
      props: [gears, pipes, wheel]
      outer: true
    - name: Lily Tank
      text: Lily pads as wide as carts float on warm water. Each carries one passenger towards whatever they smell of.
      spot: on the tiled surround
      nook: under the viewing step
      ploy: Invite <foe> aboard and shove off, for two turns' peace. The pad that you demonstrate on goes the same way.
      props: [pool, flowers]
    - name: Sensitive Bed
      text: These mimosas flinch from anyone who means harm. A wave of folding leaves shows which way such people went.
      spot: on the gravel path
      nook: under the slatted staging
      ploy: Carry a potful, and it will cringe whenever <foe> is one room away. It faints if you so much as plan violence.
      props: [flowers, pots]
      outer: true
    - name: Flower Clock
      text: Twelve beds open in turn, telling the hour. Tickle one awake early, and everyone indoors believes it.
      spot: on the dial's grassy hub
      nook: under the midnight jasmine
      ploy: Open the moonflowers, and <foe> will suppose it bedtime. Your party must each fight off a yawn, or sleep as well.
      props: [flowers, stones]
      outer: true
    - name: Grafting Room
      text: One tree bears pears, lemons and a human ear. Wax and a sharp knife are laid out for volunteers.
      spot: beside the grafter's stool
      nook: behind the wax kettle
      ploy: Bud your own ear onto a pot plant, and send it to <foe>. You hear everything until someone prunes it.
      props: [tree, table, pots]
    - name: Scent House
      text: Stoppered bell jars each hold one bloom. Their labels read Mother's Kitchen, First Snow and Something Burning.
      spot: between the display tables
      nook: under a draped table
      ploy: With the right jar, you can lead <foe> anywhere by the nose. Its bearer is lost in childhood for the day.
      props: [flowers, table]
    danger:
    - name: Falling Panes
      text: Daggers of glass stand upright in the soil. Overhead the putty has perished, and any shout brings down more.
      spot: under the iron porch
      nook: among the standing shards
      ploy: Get <foe> to lose all temper here. You must be near enough to annoy, and under something thicker than a hat.
      props: [crystals, rubble]
      outer: true
    - name: Pitcher House
      text: Lidded green urns, taller than you, smell of roast dinner. Whoever leans over the waxy rim slides in.
      spot: by the feeding trolley
      nook: behind the fattest pitcher
      ploy: Drop something shiny in, and let <foe> see you fail to reach it. Nothing comes out again with its hair on.
      props: [flowers, pots, cart]
    - name: Bamboo Bed
      text: The canes creak as they grow, one wearing a boot. Stand still, and a shoot goes through you.
      spot: on the brick edging
      nook: deep among the canes
      ploy: Keep <foe> listening for one minute, and a cage will have grown. You must hop throughout, and explain why.
      props: [reeds, spikes]
      outer: true
    - name: Burning Bay
      text: Bullseye panes throw bright spots that creep across charred benches. When the clouds part, whatever they touch ignites.
      spot: under the canvas blind
      nook: beneath the charred bench
      ploy: Tilt a shard, and you can write a fiery warning in front of <foe>. Holding it steady will cook your fingers.
      props: [benches, fire]
      outer: true
    - name: Poison Collection
      text: Dead flies ring a handsome tree, behind a rail. Its drip raises blisters, and its shade stops the breath.
      spot: outside the rail
      nook: among the tree's roots
      ploy: One leaf in a drink would lay <foe> up until tomorrow. Two would kill, and the leaves vary in size.
      props: [tree, rails]
    - name: Strangler Arch
      text: This fig has a gardener-shaped hollow inside. Its hanging roots tighten on anything that pushes between them.
      spot: beside the abandoned wheelbarrow
      nook: deep within the fig
      ploy: Slip through greased, and <foe> will barge after you and be held. Cutting anyone free takes an axe and two turns.
      props: [tree, ropes, cart]
    - name: Cactus Court
      text: Spines stud the wall opposite each cactus. They fire at moisture, and you are mostly that.
      spot: behind the wicker shield
      nook: under the great barrel cactus
      ploy: Roll a wet melon towards <foe>, and the whole bed lets fly. You will be combing out strays for a week.
      props: [spikes, sand]
      outer: true
    - name: Mandrake Frames
      text: Leafy topknots fidget in rows, beside a dead dog's lead. Snag one, and its scream drops you senseless.
      spot: on the cinder path
      nook: between two rows of topknots
      ploy: Tie a topknot to something that <foe> is sure to snatch up. Your longest string is not quite long enough.
      props: [pots, ropes]
    opportunity:
    - name: Century Bud
      text: A huge bud will open in thirty years. Convince it that they have passed, and it discloses <treasure>.
      spot: on the spectators' benches
      nook: behind the painted tub
      props: [flowers, tub, benches]
    - name: Collector's Cases
      text: One sealed travelling case was never unpacked. Inside are a live, furious snake and, beneath its coils, <treasure>.
      spot: among the packing straw
      nook: in an opened crate
      props: [crates, hay]
      outer: true
    - name: Compost Yard
      text: The heap is hot enough to bake in. A turn of scalding forkwork uncovers the head gardener, and <treasure>.
      spot: upwind of the heap
      nook: in the leaf-mould bin
      props: [hay, bones, cart]
      outer: true
    - name: Melon Pit
      text: Twelve melons hang in nets. Most are full of wasps, but careful tapping finds the one holding <treasure>.
      spot: beside the hotbed
      nook: under the straw mats
      props: [nets, pit]
    - name: Butterfly Room
      text: Thousands of wings cover a pedestal. Sit motionless, smeared with banana, and they settle on you instead, revealing <treasure>.
      spot: by the gauze curtain
      nook: behind the chrysalis cabinet
      props: [curtain, flowers, columns]
    - name: Orangery
      text: The empress's last orange has never fallen. Sing anything from her country, and it drops, splitting open on <treasure>.
      spot: between the white tubs
      nook: behind the garden throne
      props: [tree, tub, throne]
      outer: true
    - name: Boiler Grotto
      text: Ferns hide the hot pipes, one of which knocks. Unbolt it, dodging the gush, and out shoots <treasure>.
      spot: on the mossy rockwork
      nook: in the coke bunker
      props: [pipes, rocks, furnace]
      outer: true
    - name: Beanstalk Lantern
      text: A vine has climbed into the topmost dome. Sixty feet up, on tendrils that barely bear you, hangs <treasure>.
      spot: at the vine's foot
      nook: behind the trellis
      props: [tree, ladder]
    normal:
    - An iron grating, with warm pipes ticking underneath.
    - A glazed corridor, streaming with condensation.
    - Stepping stones through ferns that stroke your face.
    - A vine tunnel, where grapes knock against your head.
    - White spiral stairs, rusting through their paint.
    - A barrow track, signposted entirely in Latin.
    - Double doors, with one climate on either side.
    - A brick path, heaved into waves by roots.
    blocked:
    - text: Roses have knitted the doorway shut. Part them with the gauntlets (<at>), or leave a good deal of skin.
      key: Bullhide gauntlets, shoulder length, are drying on two canes.
    - text: A thick glass partition has no door. Score it with the diamond (<at>), or smash through and be cut.
      key: A glazier's diamond is stuck in a ball of old putty.
    - text: Slugs as long as otters carpet the way. Pour out the stale beer (<at>), or wade and reek all day.
      key: A jug of flat beer is marked NOT FOR STAFF, FOR SLUGS.
    - text: Soldier ants hold the passage. Bribe them with the sugar loaf (<at>), or sprint and be stung lame.
      key: A sugar loaf stands in a dish of water, like a castle.
    - text: A single marrow has grown to fill the corridor. Use the two-handed saw (<at>), or tunnel for two turns.
      key: A two-handed saw wears a rosette, and some dried seeds.
    - text: Yellow pollen hangs thick as fog. Lay it with the brass syringe (<at>), or sneeze helplessly for the next turn.
      key: Somebody has left a brass garden syringe loaded, and aimed at greenfly.
    hidden:
    - text: A heating flue, just cool enough to crawl along.
      clue: Snowdrops are dying in a straight line, where the ground is warm.
    - text: A gardeners' trench, dug so that the empress need never see one.
      clue: A cap moves along at ankle height, behind the begonias.
    - text: A door of mirror glass, pretending to be more jungle.
      clue: One fern has its label printed backwards.
    - text: The pane-washers' cradle, which runs across the outside of the roof.
      clue: A wet rag dangles from a skylight, beside a looped cord.
    - text: A hollow tree fern, made of painted iron, with rungs inside.
      clue: One trunk has rivets.
    - text: A gap behind a curtain of hanging moss.
      clue: A hummingbird flies straight into the greenery, and does not come back.
    entrances:
    - The roof vents open by themselves at noon, wide enough for a climber.
    - Bring any plant that the collection lacks, and the specimen gate unlocks.
    - As the clock starts, a leaning palm finally puts its head through the wall.
    extras:
    - A plant hunter sits <spot>, with an orchid rooted in his shoulder. He pays for sunshine, and needs carrying to some.
    - A seed packet has been put by <nook>, labelled Ladder, Quick. It holds three seeds, and each needs a pint of water.
    - The empress's last maid sits <spot>, tending one weed from their village. She would trade the household keys for news of home.
    - A dry brown ball is stored <nook>. Wetted, it unfolds, and so does any dead thing smaller than a cat nearby.
    - A botanical painter works <spot>. Whatever she paints stops growing, ageing or spreading, and she has one sheet left.
    wandering:
    - A gardener goes from flower to flower with a paintbrush, blushing.
    - A creeper feels along the ground, trying each door handle it meets.
    - Someone's aunt is stealing cuttings, and drops them in your pocket when challenged.
    - A sloth that came in with a tree is making for the exit.
    - A small cloud, formed under the roof, rains on whoever is tallest.
    - An apprentice with a handbook has identified you as a weed.
    home:
      trouble: swarm
      titles:
      - The Bee Orchid
      - A Flower for Everyone
      - The False Queen
      opening: An orchid in this glasshouse learned to look like a queen bee, and the hives deserted to it. Then it learned to look like whatever gardeners love. It has left its pot and walks, robed in bees. Tonight it leaves to try the town.
      signs:
      - A gardener lies <spot>, starved and smiling, holding out an empty watering can.
      - Shed petals are heaped <nook>, each a rough attempt at a face.
      - A true queen bee crawls <spot>, unfed, with one loyal attendant.
      - A burst flowerpot stands <spot>. Small, earthy footprints lead away.
      clock:
      - The air smells suddenly of someone you miss.
      - Bees batter the panes in thousands, and the glass starts cracking.
      - The orchid reaches town, where everyone forgets to eat.
      want:
        who: Beekeeper Thandeka
        text: Beekeeper Thandeka sits <spot>, eyes bandaged, nose plugged. She offers a comb that heals any wound for winning her bees back from <foe>.
      foe:
        who: the Orchid
        text: The Orchid sways <spot>, wearing your dearest face, while bees sting the unadoring. It copies whatever is best loved nearby, and fades once pollinated.
      levers:
      - text: A collector has hidden pollen <nook>, from the only other specimen. Dust your lips, kiss <foe>, and then make yourself let go.
        rumour: The man who found the orchid left a snuffbox at <where>, just in case.
      - text: A fat old spaniel snores <spot>, adored by the entire staff. Carry him to <foe>, which will become a spaniel, and lose the bees.
        rumour: Even now, somebody remembers to take a dish of scraps to <where>.
      secrets:
      - text: A tracing, hidden <nook> by the collector, shows the extinct bee that <foe> first imitated. The flower is the last memory of that creature.
        rumour: A picture at <where> shows an insect that no one has ever seen alive.
      - text: An orphaned garden boy sits <spot>. He knows what <foe> is, but it is the only picture of his mother that he has.
        rumour: The smallest gardener keeps drawing one face in the dust near <where>.
      wandering: Bees file past with drops of water for <foe>, their own brood starving.
      beyond: The orchid was nursed here after its voyage, by people who took care not to look. They kept something back in case <foe> bloomed.
