frames:
  sea-caves:
    scale: place
    setting: cave
    biomes: [drowned-archive, glass-fen]
    names:
    - The Gentlemen’s Cellars
    - Brandy Hole
    - The Caves of Slow Echo
    openings:
    - Smugglers have used these sea caves for two centuries. Officially, the noises are seals and the smell is weed.
    - The sea has hollowed this headland like a cheese. Half the county’s brandy comes out of it, slightly salty.
    - Echoes take months to find their way out of these smugglers’ caves. The tide is a good deal quicker.
    doors:
    - A tarred rope ends <spot>. Follow it towards the sound of surf, into smugglers’ caves.
    - A huge brandy cask lies <spot>. Crawl through it to reach the smugglers’ sea caves.
    words:
      worker: a brandy runner
      horn: a conch with a pewter mouthpiece
      food: a keg of brandied cherries
      garb: a revenue captain’s blue coat
      tool: a four-pronged keg grapple
      light: a long-spouted smuggler’s lantern
      animal: an orphaned seal pup
    feature:
    - name: Black Landing
      text: A boat is moored here, painted so dark that you find it by touch. Its oars make no sound.
      spot: on the rock-cut quay
      nook: in the boat’s locker
      ploy: Row round by the flooded ways, and you can come up behind <foe>. It carries two, and the tide allows no return.
      props: [boat, pool, ropes]
      outer: true
    - name: Echo Chamber
      text: Words spoken here come back late. Chalk rings on the floor are marked Minute, Hour and Next Spring.
      spot: outside the chalk rings
      nook: behind a fold of rock
      ploy: Shout a challenge from the Minute ring and slip away, and <foe> will come here to fight the echo. It repeats your plans too.
      props: [rocks]
    - name: Ghost Wardrobe
      text: Shrouds and a headless horse costume hang beside pots of glowing fish paste. They keep the villagers indoors.
      spot: by the dressing bench
      nook: inside the horse’s hindquarters
      ploy: Suitably daubed, you could send <foe> shrieking down the tunnels. The paste shines for three days, and you cannot hide.
      props: [clothes, pots, benches]
      outer: true
    - name: Letting-Down Room
      text: Raw spirit is watered here, and tinted with caramel. The fumes from the first tub have peeled the ladle.
      spot: beside the mixing tubs
      nook: behind the sugar loaves
      ploy: Take <foe> a cup of the raw spirit, which means a turn’s sleep. By smugglers’ custom, whoever offers it drinks one first.
      props: [tub, barrels]
    - name: Spy Hole
      text: A slit overlooks the bay, beside a board of lamp signals. Something out at sea answers every one.
      spot: on the lookout’s broad terrace
      nook: under a heap of oilskins
      ploy: Flash Cargo Ready, and six large men will come and carry <foe> off in a keg. They expect paying, and know your face.
      props: [lamp, sign, window]
      outer: true
    - name: Parson’s Cave
      text: A pulpit and pews have been cut from the rock. Oaths sworn here are enforced by the sea.
      spot: in front of the pews
      nook: under the pulpit stair
      ploy: Bring <foe> here to bargain, and any promise made will be kept, on pain of drowning. You must swear something of equal weight.
      props: [altar, benches]
    - name: Pony Stable
      text: Shaved and soaped ponies wait in the dark. They are trained to bolt at Whoa and stop at Gee-up.
      spot: on the bracken bedding
      nook: in a pannier
      ploy: Lead one to <foe>, buckle the two together and cry “Whoa!” Both vanish for two turns. The owner will want paying, or your ears.
      props: [manger, basket]
      outer: true
    - name: Green Window
      text: Sunlight enters underwater, and fills the cave with wavering green. Seals surface here, and take an interest in conversation.
      spot: on a shelf of dry shingle
      nook: in a hollow above the tide
      ploy: Ask, and the seals will sing, drawing <foe> here to listen for a turn. In exchange, you must swim with them every full moon.
      props: [pool, rocks]
    danger:
    - name: Blowhole
      text: The floor has a round, wet mouth. It inhales slowly, then fires whatever is near through the roof.
      spot: behind a sheltering rock
      nook: in a chest beside the hole
      ploy: Lure <foe> to the edge as it inhales, for a short flight and a long walk back. Unless roped, you go too.
      props: [pit, chest]
      outer: true
    - name: Drowning Stair
      text: Weed coats the lower steps. When the pebbles start to rattle, the sea covers them in twenty heartbeats.
      spot: on a high dry terrace
      nook: in a sealed keg halfway down
      ploy: Time a chase to the rattling, and the sea will wash <foe> outside. Whoever acts as bait comes up half drowned.
      props: [stairs, pool]
      outer: true
    - name: Informers’ Post
      text: Manacles hang from a post, among well-fed crabs. The crabs swarm and bite anyone who says a name aloud.
      spot: on the witnesses’ terrace
      nook: in a cage atop the post
      ploy: Lure <foe> here and ask for a name, and the crabs will swarm at the answer. Manners require you to give yours first.
      props: [chains, cage]
    - name: Spring-Gun Alley
      text: Tempting kegs stand beyond a cat’s cradle of fishing line. Touch any strand, and a blunderbuss fires at you.
      spot: beside the warning skull
      nook: behind the decoy kegs
      ploy: Restring the lines across the safe path and call <foe>, who will be peppered with shot. One slip while tying costs a finger.
      props: [barrels, ropes, cannon]
    - name: Conger Pool
      text: Kegs are sunk here on ropes, several bitten through. Congers take any hand that enters the water.
      spot: on the broad hauling platform
      nook: in a keg above the water
      ploy: Tell <foe> that a prize is sunk here, and a conger will hold the seeker fast. You need a bitten hand to be believed.
      props: [pool, fish, barrels]
      outer: true
    - name: Tobacco Kiln
      text: Damp bales have smouldered for years, and bats lie giggling below. The smoke fells anyone taller than a child.
      spot: in the draught by the entry
      nook: on a shelf in the smoke
      ploy: Flap it down the tunnels with a sail, and <foe> will turn green and helpless. The flappers get the worst of it.
      props: [sacks, fire]
    - name: Singing Sand
      text: This beach squeaks underfoot where it is firm. The silent patches are quicksand, and a hat marks one.
      spot: on a shelf of solid rock
      nook: in a stranded dinghy
      ploy: Lure <foe> across while your friends make a din, and the quicksand will take hold. You cannot hear the safe ground either.
      props: [sand, boat]
      outer: true
    - name: Wreckers’ Gallery
      text: False lanterns hang over a drop, placed to look like a passage. Whoever walks towards them steps into air.
      spot: beside the oil cans
      nook: under the farthest lantern
      ploy: Call for help from beyond the gap, and <foe> will walk towards your light and fall. The drowned below will haunt you for it.
      props: [lamp, pit]
    opportunity:
    - name: Lace Loft
      text: Contraband lace hangs drying, and spiders have added to it. Unpick their work without tearing any, to free <treasure>.
      spot: under the drying lines
      nook: in a crate marked Bibles
      props: [web, curtain]
    - name: Coffin Store
      text: These coffins go inland full of tea. One is truly occupied, and its tenant, asked nicely, gives up <treasure>.
      spot: between the trestles
      nook: in an empty tea chest
      props: [coffin, crates]
      outer: true
    - name: Sunken Gig
      text: A revenue boat lies scuttled in clear water. A two-minute dive, in bitter cold, would bring up <treasure>.
      spot: on the dry slipway
      nook: behind a stranded buoy
      props: [boat, pool]
      outer: true
    - name: Share Table
      text: Cargoes are divided on this slab. Leave half your money as the sea’s share, and a wave brings <treasure>.
      spot: beside the crew’s kegs
      nook: under the captain’s seat
      props: [table, barrels, coins]
    - name: Cormorant Ledges
      text: The birds are trained to carry small goods past the customs. Show a herring, and one coughs up <treasure>.
      spot: below the whitened ledges
      nook: in an old herring basket
      props: [bird, nest, rocks]
      outer: true
    - name: Dripping Hall
      text: Lime coats everything left here, including a row of boots. An hour’s careful chipping would release <treasure>.
      spot: between two stone pillars
      nook: behind a petrified curtain
      props: [columns, boots]
    - name: Squire’s Cupboard
      text: The magistrate’s bribe is left here monthly, on a bell wire. Keep the wire taut while you lift <treasure>.
      spot: beside the squire’s private steps
      nook: behind the good claret
      props: [bell, bottles, stairs]
    - name: Limpet Wall
      text: Limpets have closed ranks over something. Sing to them, low and slowly, and they let fall <treasure>.
      spot: on a bank of shells
      nook: in a dry rock basin
      props: [rocks, pool]
      outer: true
    normal:
    - A tunnel worn keg-shaped at shoulder height.
    - Wet shingle, impossible to cross quietly.
    - A ledge above black water that rises and sighs.
    - Ships’ ladders, from several ships, spiked to the rock.
    - A natural arch, with a rope of plaited stockings.
    - White pebbles mark a way through ankle-deep foam.
    - A crack that booms with every wave outside.
    - Stepping stones, each studded with red anemones.
    blocked:
    - text: The passage dips underwater. Breathe from the pig’s bladder (<at>), or swim it and come up half drowned.
      key: A blown-up bladder, with a reed mouthpiece, bobs on a string.
    - text: A bull seal fills the tunnel. Roll him the pilchards (<at>), or edge by and be crushed against the wall.
      key: A cask of pilchards is announcing itself from a corner.
    - text: The revenue men have fitted an iron gate. Use their key (<at>), or file the bars for two turns.
      key: A key with a crown on it hangs among other trophies.
    - text: Surf surges through a gully. Rig the running line (<at>), or jump between waves and be thrown on the rocks.
      key: A line and pulley are neatly coiled inside a lobster pot.
    - text: Oarweed makes the slope too slick to climb. Wear the rope-soled shoes (<at>), or crawl and gash your knees.
      key: Rope-soled shoes are drying on a pair of rowlocks.
    - text: Storm wreckage packs the way. Swing the cooper’s adze (<at>), or pull it apart and find the nails.
      key: A cooper’s adze is stuck in a half-finished false bottom.
    hidden:
    - text: A canvas boulder, hinged at the top.
      clue: One rock has a darn in it.
    - text: A low arch, clear of water for a few minutes between waves.
      clue: In a puddle, a cork drifts under the rock and comes back.
    - text: A tunnel behind a cask lid, which is hinged to the rock.
      clue: The tap on a stray cask lid turns like a doorknob.
    - text: A chimney with footholds, its mouth screened by hanging weed.
      clue: Candle grease has dripped onto the floor from nowhere.
    - text: A causeway, laid an inch beneath the surface of a flooded cleft.
      clue: Down a flooded cleft, a gull is standing on the water.
    - text: A crawl behind a fossil, which turns like a wheel.
      clue: A great stone ammonite has been oiled.
    entrances:
    - The lowest ebb of the day bares an arch, for about a quarter of an hour.
    - Order French milk at the clifftop inn, and the landlady lifts her hearthstone.
    - A slab of cliff falls away when the clock comes to its second step.
    extras:
    - A revenue officer sits <spot>, blindfolded by his own hand. For a small keg, he will fail to notice anything you like.
    - A bottle of moonless night is hidden <nook>. Uncorked, it darkens one room or one beach until poured back.
    - A woman wrapped in sixty yards of silk stands <spot>, unable to bend. Unwind her, and keep the last five.
    - Hoof-shaped overshoes are stowed <nook>, made to be worn backwards. They leave the tracks of a cow going elsewhere.
    - A mermaid lounges <spot>, running dry goods to the seabed. She pays in pearls for toast, if it can be kept crisp.
    wandering:
    - Tub carriers file past, and advise you to watch the wall.
    - Last winter’s echo of a sneeze finally arrives.
    - A keg floats by against the current, with a breathing tube.
    - A dog, trained never to bark, mimes furiously at you.
    - The curate, carrying two kegs, says that he is studying ferns.
    - A lobster drags a string of pearls towards deep water.
