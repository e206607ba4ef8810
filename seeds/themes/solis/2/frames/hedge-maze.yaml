frames:
  hedge-maze:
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
    - Admission to the maze costs a penny. Lovers, duellists and people with creditors buy season tickets.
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
      text: A high chair overlooks the hedges, with a speaking cone. From it you see everyone’s mistakes but your own.
      spot: at the ladder’s foot
      nook: in the caller’s hamper
      ploy: Call out helpful directions, and <foe> will walk in circles for two turns. Once you climb down, you are lost for one.
      props: [tower, ladder, basket]
      outer: true
    - name: Sundial Lawn
      text: The dial counts only happy hours. Turn its plate, and a visitor’s best day is replayed on the grass.
      spot: on the daisied turf
      nook: behind the dial’s plinth
      ploy: Fetch <foe> and turn the plate, and a lost afternoon holds your guest spellbound. You forget your own best day in payment.
      props: [flowers]
      outer: true
    - name: Whispering Seat
      text: Two marble benches stand back to back. A murmur on one is heard wherever you choose.
      spot: beside the marble benches
      nook: under the farther bench
      ploy: Murmur one command, and <foe> will take it for conscience. Your own conscience then takes the other bench, and keeps you for a turn.
      props: [benches]
    - name: Bandstand
      text: Instruments lie on the chairs, twined with bindweed. Raise the baton, and they play while the hedges change partners.
      spot: beside the bandstand steps
      nook: inside the big drum’s case
      ploy: One waltz will shuffle <foe> into a dead end. It also closes the path that you came by, until the next dance.
      props: [instrument, benches]
      outer: true
    - name: Hermit’s Grotto
      text: The post of ornamental hermit is vacant. A beard, a skull and a card of wise remarks are provided.
      spot: in the mossy forecourt
      nook: under the stone bed
      ploy: Put on the beard, and <foe> will come for advice and follow it. Wearing it engages you as hermit for seven years, starting tomorrow.
      props: [rocks, bones, bed]
    - name: Joke Fountains
      text: Brass taps hide behind a stone cupid. Each is labelled with a place where people like to sit.
      spot: on the one dry terrace
      nook: in the plumber’s cupboard
      ploy: The right tap will soak <foe> from afar, ruining any paper, powder or dignity. One tap in three is aimed at the operator.
      props: [fountain, statue, pipes]
      outer: true
    - name: Moon Garden
      text: White flowers open as you arrive, and moths settle on you. Keep still, and they hide you completely.
      spot: under the jasmine arch
      nook: behind the night stocks
      ploy: Clothed in moths, you can walk right up to <foe> unseen. By the time they leave, they have eaten everything woollen.
      props: [flowers, arch]
    - name: Seedling House
      text: A seed tray holds the maze in miniature, in cress. Tiny beetles stand wherever there are people.
      spot: beside the cold frames
      nook: under the potting bench
      ploy: Pick up the beetle that is <foe>, and set it down in another room. Something enormous will shortly do the same to you.
      props: [hut, pots, table]
      outer: true
    danger:
    - name: Topiary Walk
      text: Yew lions line the grass, with real feathers round their mouths. They maul anyone who turns their back.
      spot: inside the gardeners’ iron fence
      nook: between a lion’s paws
      ploy: Call <foe> here to talk, and a lion will pin your listener from behind. You must turn your own back on the others.
      props: [tree, railing]
      outer: true
    - name: Ha-Ha
      text: The lawn looks unbroken, but for a faint crease. Anyone strolling across that drops twelve feet onto stakes.
      spot: beside the garden roller
      nook: down among the stakes
      ploy: Wave from the far side, and <foe> will hurry over and fall in. Getting there means crossing a field with a bull in it.
      props: [pit, spikes]
      outer: true
    - name: Rose Tunnel
      text: These white roses are red at shoulder height. The thorny arch tightens on anyone who stops to smell them.
      spot: outside the first arch
      nook: deep among the stems
      ploy: Give <foe> one of these roses, and the briars will come and drag both back here. Picking it costs you a cupful of blood.
      props: [flowers, arch]
    - name: Physic Beds
      text: Every plant is caged, and the bees fly crookedly. Brushing a leaf raises blisters, then stops your tongue.
      spot: on the central gravel
      nook: under the largest cage
      ploy: Take <foe> a posy, and there will be no talking for an hour. Gloves would look suspicious, so you are silenced too.
      props: [flowers, cage]
    - name: Lily Canal
      text: Giant lily leaves make a path across. Those with upturned rims snap shut on walkers, and sink.
      spot: on the balustraded bank
      nook: in a swan-shaped boat
      ploy: Pin one rim flat and lure <foe> across, to be wrapped and dunked. You must kneel on that leaf to pin it.
      props: [pool, boat, railing]
      outer: true
    - name: Dead End
      text: A skeleton in dancing pumps sits facing the hedge. Walk up to it, and the yew knits shut behind.
      spot: outside the last turning
      nook: behind the skeleton’s back
      ploy: Run in with <foe> at your heels, and you are both shut up for the night. Your friends have the garden to themselves.
      props: [bones]
    - name: Duelling Green
      text: Two worn patches lie twenty paces apart. Step on one, and a ghostly pistol shoots you from the other.
      spot: under the seconds’ elm
      nook: in the surgeon’s wicker trunk
      ploy: Send <foe> a challenge, and take your places. The ghosts wound whoever is upright, so fall flat, and be known everywhere as a coward.
      props: [tree, basket]
      outer: true
    - name: Mirror Alley
      text: Tall glasses double the hedges, and some are broken. Walk briskly, and you meet a jagged edge face first.
      spot: beside the polisher’s stool
      nook: behind a splintered pane
      ploy: Lure <foe> here, to spend a turn chasing your reflections through broken glass. Your own face stays crooked for a week.
      props: [mirror]
    opportunity:
    - name: Glove Kiosk
      text: Every glove ever dropped here waits, single. Pair up a dozen, and the grateful things point out <treasure>.
      spot: under the striped awning
      nook: behind the umbrellas
      props: [stalls]
      outer: true
    - name: False Centre
      text: A plaque says NEARLY. Those who laugh, and sincerely, hear a catch release under the seat, disclosing <treasure>.
      spot: beside the circular seat
      nook: inside a stone urn
      props: [sign, benches, pots]
    - name: Pineapple House
      text: One pineapple has been hired out to dinners for years. Cut it open, enraging the gardeners, to find <treasure>.
      spot: beside the hot pipes
      nook: under the slatted staging
      props: [pots, pipes, flowers]
      outer: true
    - name: Lovers’ Oak
      text: Letters stuff a hollow, all uncollected. Reach past them, enduring every heartbreak up to the elbow, for <treasure>.
      spot: under the spreading boughs
      nook: in the fork of the trunk
      props: [tree]
    - name: Swing Glade
      text: A silk swing hangs from a cedar. Leap off at its highest, and snatch from the branches <treasure>.
      spot: beside the picnic rug
      nook: in a forgotten hamper
      props: [tree, rug, basket]
      outer: true
    - name: Nymph’s Basin
      text: A marble bather has been cold for centuries. Give her your coat, and she uncurls her fingers from <treasure>.
      spot: on the paving by the basin
      nook: behind a stone dolphin
      props: [statue, fountain]
    - name: Croquet Ground
      text: A game stands abandoned, one stroke from the end. Make the shot, and the peg sinks to reveal <treasure>.
      spot: by the lemonade table
      nook: in the mallet box
      props: [table, chest]
      outer: true
    - name: Lapdogs’ Cemetery
      text: Thirty tiny tombs are all inscribed Bijou. Throw a stick, and something invisible brings back, eventually, <treasure>.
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
    blocked:
    - text: A kissing gate demands its due. Hold up the mistletoe (<at>), or climb over and shred your clothes.
      key: A ball of mistletoe has been hung from a shepherd’s crook.
    - text: Holly has grown across the alley. Use the pruning saw (<at>), or push through and leave blood on it.
      key: A pruning saw is half swallowed by the branch it was cutting.
    - text: A swan holds the path. Scatter the seed cake (<at>), or advance and have your arm broken.
      key: Most of a seed cake survives under a wire cover.
    - text: This turning keeps returning you to its start. Follow the souvenir plan (<at>), or walk backwards for two turns.
      key: A dropped fan opens to show a plan of the paths.
    - text: The ornamental ferry is on the wrong bank. Ring for it (<at>), or wade through leeches.
      key: A handbell engraved FERRY dangles from a rose bush.
    - text: A stone sphinx wants last season’s password. Read it off the dance card (<at>), or be sat on, briefly.
      key: Among the waltzes on a dance card, one word is underlined twice.
    hidden:
    - text: A slab of hedge on wheels, for the gardeners’ use.
      clue: Two thin ruts disappear under a wall of yew.
    - text: A sunken way, dug so that servants would not spoil the view.
      clue: A tray of glasses passes by at ankle height.
    - text: Two hedges that overlap, and look like one from the front.
      clue: A butterfly flies straight into the hedge without slowing.
    - text: A lover’s route along the top of the yews, on planks.
      clue: One satin slipper is lodged high overhead.
    - text: A statue that turns on its base, when taken by the waist.
      clue: A mossy faun has one clean, shiny hip.
    - text: A badger’s road, under a skirt of ivy.
      clue: Striped hairs and a stolen sandwich lie beside some ivy.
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
    - Voices beyond the hedge discuss you, and prove to be your own, earlier.
    - A masked lady hurries past, pursued at a respectful distance.
    - Gardeners carry a length of hedge by, and ask you not to look.
    - A man with one hand on the left hedge refuses to shake yours.
    - The topiary peacock has come off its stalk, and is displaying.
    - A waiter seeks table twelve, with what was once an ice.
