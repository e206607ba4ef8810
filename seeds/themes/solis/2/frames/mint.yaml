frames:
  mint:
    scale: place
    setting: masonry
    biomes: [bell-foundry, stopped-clockworks]
    names:
    - The Royal Mint
    - The House of Small Change
    - Heads and Tails
    openings:
    - This high-walled mint strikes the realm’s coins. All sorts get in, but even the smoke is searched before it leaves.
    - The mint has walls twelve feet thick, and rings all day like a dropped tray. Its workers have no pockets.
    - Money is made here, and in old age it comes home to be melted. The gutters are panned twice weekly.
    doors:
    - A dropped coin rolls to a studded door <spot>, the back way into a mint.
    - Set <spot> is a turnstile, shaped like a coin slot. It admits you to the mint.
    words:
      worker: a coin-stamper
      horn: a bullion escort’s bugle
      food: a bag of chocolate sovereigns
      garb: the Comptroller’s gold-frogged gown
      tool: a pair of coin shears
      light: an engraver’s globe lamp
      animal: a magpie with clipped wings
    feature:
    - name: Weighing Lobby
      text: Everyone is weighed coming in and going out. Any difference is announced by a gong, and grilles drop.
      spot: beside the great balance
      nook: in the visitors’ cloak cupboard
      ploy: Slip a coin onto <foe>, and grilles will trap the thief at the next doorway. You will weigh light on leaving, and be questioned.
      props: [scales, bell]
      outer: true
    - name: Die Library
      text: Steel portraits of every monarch fill the shelves, in reverse. Ink one, and its print gives advice, backwards.
      spot: by the proofing desk
      nook: behind the lowest row of dies
      ploy: The wickedest king will tell you just how to ruin <foe>. In return you must put his face back into circulation.
      props: [shelves, desk]
    - name: Ringing Room
      text: Coins are bounced on this marble slab to test them. Anyone standing on it clunks when they lie.
      spot: beside the testers’ bench
      nook: in the bin for duds
      ploy: Bring <foe> here to answer three questions on the slab. Fairness demands that you go first, and the questions will be shrewd.
      props: [coins, table, benches]
      outer: true
    - name: Horse Round
      text: Four blinkered mules turn the shaft that drives the building. Whistle, and they halt, along with everything else.
      spot: beside the hay rack
      nook: in the harness locker
      ploy: Stop the works, and <foe> will come to see why. In that silence, your every footstep carries three rooms.
      props: [wheel, gears, manger]
      outer: true
    - name: Old Coin Ward
      text: Worn pennies rest in trays before melting. Held to the ear, each murmurs what it has bought.
      spot: between the sorting tables
      nook: behind the trays of farthings
      ploy: One penny knows a secret that <foe> would give much to bury. Finding it takes a turn, and you overhear something about a friend.
      props: [coins, table]
    - name: Pay Office
      text: A hatch pays out on any chit with three signatures. The chits and the inkwell are on your side.
      spot: behind the brass rail
      nook: under the cashier’s stool
      ploy: Forge a chit, and you can offer <foe> a bribe of any size. The sum is stopped from your earnings for life.
      props: [desk, railing, coins]
      outer: true
    - name: Engraver’s Studio
      text: A sitter’s throne faces a cunning lamp. Whoever sits there looks royal for an hour, but only in profile.
      spot: beside the modelling stand
      nook: under a plaster emperor
      ploy: Sit, then go to <foe>, who will obey one royal command. You must stay sideways throughout, and the imposture is a hanging matter.
      props: [throne, lamp, statue]
    - name: Tossing Yard
      text: Each new coin is flipped here once, to teach it fairness. The failures, in a bucket, always land heads.
      spot: under the umpire’s awning
      nook: behind the bucket of failures
      ploy: Take a failure and challenge <foe> to toss for anything you like. You win, but every honest toss afterwards goes against you.
      props: [coins, tub]
      outer: true
    danger:
    - name: Press Hall
      text: The coin presses have iron arms at head height. Tread on the dented plate, and they whirl, cracking skulls.
      spot: behind the safety rail
      nook: under the great screw
      ploy: Lure <foe> onto the plate, to be stunned for a turn. Whoever acts as bait must duck perfectly, twice.
      props: [machine, railing]
    - name: Melting House
      text: Crucibles of molten silver shiver on chains overhead. Brush a chain, and they slop over whoever is below.
      spot: behind the leather screen
      nook: in a bin beneath the crucibles
      ploy: Send for <foe> and tip a crucible, and a moat of silver pens your visitor until it cools. The crown will bill you.
      props: [furnace, cauldron, chains]
    - name: Rolling Mill
      text: A very long, thin glove lies beyond the rollers. They catch any trailing hem, and draw it in.
      spot: on the oiler’s broad platform
      nook: just behind the rollers
      ploy: Present <foe> with a trailing cloak and stroll this way, and the rollers will pin its wearer. The cloak has to be yours.
      props: [machine, gears]
      outer: true
    - name: Pickling Vats
      text: Coins are cleaned in fuming acid. The plank across is eaten thin, and drops any adult into the vat.
      spot: by the rinsing trough
      nook: on a shelf beyond the vats
      ploy: Call <foe> here for a long talk, and the fumes will rot every buckle, blade and tool. Yours will go the same way.
      props: [tub, bridge]
      outer: true
    - name: Penny Silo
      text: A hat rests on a slope of loose coppers. Step off the walkway, and you sink as in quicksand.
      spot: on the broad railed landing
      nook: beside the abandoned hat
      ploy: Toss a coin under the chute as bait, then bury <foe> to the armpits. Whoever pulls the lever goes in to the waist.
      props: [coins, railing]
    - name: Goose Court
      text: The guard geese wear spiked collars, and can smell metal. They break the shins of anyone carrying some.
      spot: behind the keeper’s fence
      nook: in the gander’s nesting box
      ploy: Plant your whole purse on <foe> and loose the geese, who will lay siege for two turns. You never see the money again.
      props: [bird, nest, railing]
      outer: true
    - name: Coiners’ Gate
      text: Forgers’ hands are nailed above the arch, flexing. They drop on anyone who tells a lie, and throttle.
      spot: beside the porter’s brazier
      nook: in an alcove under the arch
      ploy: Prise one down, and it will creep off and steal one thing from <foe>. From then on it lives in your sleeve.
      props: [arch, fire]
      outer: true
    - name: Quicksilver Room
      text: A pool of quicksilver trembles, and the walls are scrawled with nonsense. Lingering near it brings shakes, then visions.
      spot: under the fresh-air shaft
      nook: on a pedestal in mid-pool
      ploy: Keep <foe> talking here for ten minutes, and any story you tell will be believed. By then you will believe it yourself.
      props: [pool]
    opportunity:
    - name: Sweepings Shed
      text: Old aprons are burned here for their gold dust. A turn of filthy sieving also turns up <treasure>.
      spot: beside the ash bins
      nook: under a heap of aprons
      props: [clothes, fire]
      outer: true
    - name: Trial Chamber
      text: A chest has three locks, for three feuding officials. Nobody thought about the hinges. Tap those out for <treasure>.
      spot: beside the jury’s table
      nook: under the judge’s chair
      props: [chest, table]
    - name: Bullion Vault
      text: Gold bars, too heavy to steal, are stacked like a puzzle. Shift the right three to reach <treasure>.
      spot: between the gleaming stacks
      nook: on the bottom pallet
      props: [coins, crates]
    - name: Plate Counter
      text: Families’ heirlooms wait to be melted. Put an equal weight of your own in the pan, and rescue <treasure>.
      spot: in front of the counter
      nook: inside a silver wine cistern
      props: [scales, table, pots]
      outer: true
    - name: Warden’s Garden
      text: A penny tree is grown here under glass. Water it with honest sweat, and a pod drops <treasure>.
      spot: on the gravel walk
      nook: behind the watering cans
      props: [tree, coins]
      outer: true
    - name: Cabinet of Errors
      text: Misstruck coins fill twelve drawers. Spot the one with nothing wrong, and pressing it releases <treasure>.
      spot: by the magnifying stand
      nook: in the lowest cupboard
      props: [coins, shelves]
    - name: Wagon Bay
      text: An armoured coach stands on blocks, locked from inside. The skeleton within, given a receipt, hands out <treasure>.
      spot: on the loading platform
      nook: under the driver’s box
      props: [cart, bones]
      outer: true
    - name: Forger’s Cell
      text: A prisoner painted a strongbox on the wall, superbly. Draw a good enough key, and it yields <treasure>.
      spot: beside the plank bed
      nook: under a loose flagstone
      props: [painting, bed]
    normal:
    - A corridor floored with gratings, to catch what boots carry.
    - Twin staircases, one for gold and one for copper.
    - Trolley rails, with a silver gleam in the joints.
    - A passage of peepholes, each with a painted eye.
    - Six doors in a row, all wedged open for convenience.
    - A caged footbridge over the counting floor.
    - An arcade paved with the coins of conquered countries.
    - A round tunnel with a milled edge.
    blocked:
    - text: A time lock holds the door until Monday. Advance it with the clock key (<at>), or drill for two turns.
      key: A clock key hangs inside a calendar with no weekends.
    - text: The turnstile takes only a coin never issued. Insert the pattern piece (<at>), or squeeze through and be badly clipped.
      key: Framed on the wall is a sevenpenny piece, the only one.
    - text: Spilled silver has welded a door shut. Cut it with the cold chisel (<at>), or ruin an axe.
      key: Someone has been opening oysters with a cold chisel.
    - text: A floor balance drops a gate on any weight. Hang the counterpoise (<at>), or cross in your underclothes.
      key: A brass weight, stamped ONE VISITOR, serves as a footstool.
    - text: The grille wants the Warden’s thumb. Press on a wax copy (<at>), or force it and set off every bell.
      key: Among some candle ends is a very lifelike wax thumb.
    - text: A hot flue crosses the crawlway. Wear the melter’s mitts (<at>), or blister both palms.
      key: Enormous felted mitts are keeping a teapot warm.
    hidden:
    - text: A tunnel dug by robbers, who missed the vault by a yard.
      clue: A flagstone has a chisel point sticking up through it.
    - text: The Warden’s spying passage, behind a giant plaster penny.
      clue: The head on a huge plaster coin has a peephole eye.
    - text: A coin chute, wide enough for anyone who breathes out.
      clue: Dropped pennies all roll to one crack in the wall, and vanish.
    - text: The dust flue, with rungs for the boy who scrapes it.
      clue: Small glittering footprints lead to an iron soot hatch.
    - text: A safe with no back, which the staff use as a short cut.
      clue: The paving in front of one wall safe is worn hollow.
    - text: An embezzler’s doorway, bricked up with painted gingerbread.
      clue: Mice have been eating the masonry.
    entrances:
    - On the first of the month, a hatch opens to receive worn-out money.
    - Pay with a bad coin anywhere nearby, and you are marched in by the side door.
    - Any smoke sets the fire doors unbolting themselves, for exactly one turn.
    extras:
    - A bad penny turns up <nook>. However it is spent or lost, it returns within the hour, along with anything tied on.
    - The official biter sits <spot>, with one tooth left. She can name any metal, poison or pedigree, and charges in soup.
    - An apprentice stands very straight <spot>, clinking when he hiccups. He will guide you if you carry him past the guards.
    - Coins for the eyes of the dead are bagged <nook>. Wear a pair, and you see who has died in each room.
    - An alchemist waits <spot> with a cartload of real gold, which the mint has refused. He would trade it for lunch.
    wandering:
    - A sweeper follows you closely, collecting your dust for assay.
    - Two guards pass, each under orders to watch the other.
    - An escaped sixpence bowls along the wall, with a clerk in pursuit.
    - The teller has reached eighty thousand and six, and begs you not to speak.
    - A gilded mouse drags itself by, worth more than you are.
    - Two coin-stampers count their remaining fingers, and the loser buys lunch.
