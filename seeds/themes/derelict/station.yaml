frames:
  habitat-ring:
    setting: masonry
    names: [The Second Ring, Officers' Country, The Unfinished Deck, Steerage]
    openings:
    - Three thousand people lived on this station until the ore ran out. Nobody paid to have it switched off.
    - This wheel of steel was the last stop before the outer planets. Ships go faster now, and pass it by.
    - The station dropped off the charts twelve years ago. It is turning yet, and some of its windows are lit.
    feature:
    - name: Arrivals Hall
      text: A scanner arch announces the name, weight and outstanding debts of anyone who passes beneath it.
      spot: beside the customs desk
      nook: in the lost property cage
      ploy: Steer <foe> through the arch and it will recite a weakness. Afterwards it tells the whole station yours.
      props: [desk, cage]
      outer: true
    - name: Observation Blister
      text: A telescope on gimbals can be swung inward, to look through any window on the ring.
      spot: under the great window
      nook: beneath the viewing couch
      ploy: Watch for a turn and you learn the routine of <foe>, who will notice the glint of the lens.
      props: [telescope, benches]
      outer: true
    - name: Suit Lockers
      text: Pressure suits hang in rows, each painted by its owner. They will walk a short way if told to.
      spot: between the racks
      nook: in an unclaimed locker
      ploy: A squad of empty suits would draw <foe> off for two turns. They carry your only spare air with them.
      props: [rack, benches]
      outer: true
    - name: Hydroponics
      text: One tomato vine has filled the bay. The sprinklers will mist anything that is poured into their tank.
      spot: among the growing troughs
      nook: under a mat of roots
      ploy: Sedative in the tank would drop <foe> within a minute. It would also kill the last thing growing here.
      props: [tree, tub, pipes]
    - name: Schoolroom
      text: The teaching screen answers any question truthfully, in words suitable for a child of six.
      spot: on the story carpet
      nook: in the dressing-up box
      ploy: The screen can summon <foe> in a voice that is hard to disobey. The door then locks until break, with you inside.
      props: [desk, rug]
    - name: Spin Control
      text: A handwheel sets the ring's gravity, from feather to anvil. Each change takes a turn to arrive.
      spot: below the dials
      nook: inside the wheel housing
      ploy: Triple weight would pin <foe> to the deck. You would have to crawl there, and everything fragile aboard would break.
      props: [wheel, machine]
    danger:
    - name: Cargo Lock
      text: The outer door twitches at every movement. Cross faster than a stroll and it opens on space.
      spot: beside the winch
      nook: in the cargo netting
      ploy: Goad <foe> into a run here and the door does the rest. Whoever plays the bait had better be tethered.
      props: [crates, nets]
      outer: true
    - name: Decontamination
      text: Bleached outlines mark the tiles. Step on the grating with dirty boots, and the jets scald everything.
      spot: in the attendant's booth
      nook: under the grating
      ploy: The jets would blind <foe> for three turns. Someone must stand within their reach to hold the door shut.
      props: [pipes, tub]
      outer: true
    - name: Tug Bay
      text: Globes of fuel drift about a cracked tug. One spark, even from a radio, would light them all.
      spot: on the loading apron
      nook: in the tug's cockpit
      ploy: Leave a radio here, wait for <foe>, and call it. You lose the radio, the tug and this way through.
      props: [boat, barrels]
      outer: true
    - name: Surgery
      text: Six clean arms fold above the table. Anyone who coughs or limps is seized and operated on.
      spot: behind the screen
      nook: in the steriliser
      ploy: Enter <foe> as a patient and the arms will hold on for an hour. The form requires a blood donor.
      props: [table, machine]
    - name: Reactor Gallery
      text: Blue light rises from the pool. Your dosimeter ticks, and a second turn here brings days of sickness.
      spot: behind the lead shield
      nook: under the catwalk
      ploy: Threaten to drain the pool and <foe> will come to bargain. Once started, the pumps cannot quite be stopped.
      props: [pool, bridge]
    - name: Recycler
      text: Shoes lie heaped beside a conveyor. Whatever rests on the belt is gripped, weighed and shredded.
      spot: by the sorting bins
      nook: among the shoes
      ploy: The belt would strip <foe> of every tool and weapon. Only your best possession is tempting enough for bait.
      props: [gears, crates]
    opportunity:
    - name: Duty Free
      text: The shutter lifts for anyone with a ticket home, however old. In the window is <treasure>.
      spot: by the till
      nook: behind the perfume display
      props: [stalls, shelves]
      outer: true
    - name: Last Lifeboat
      text: Any added weight launches the boat in ten seconds. Strapped into the farthest seat is <treasure>.
      spot: at the muster point
      nook: in the ration bin
      props: [boat, benches]
      outer: true
    - name: Mail Room
      text: The sorter releases one parcel to whoever swears to deliver another. Yours would contain <treasure>.
      spot: at the counter
      nook: in a mailbag
      props: [sacks, machine]
      outer: true
    - name: Captain's Cabin
      text: The safe opens to a lullaby, half of which survives in her log. It holds <treasure>.
      spot: beside the bunk
      nook: under the mattress
      props: [bed, chest]
    - name: Chapel
      text: Offerings orbit a weightless altar, and chime if nudged. A perfect leap would reach <treasure>.
      spot: by the prayer straps
      nook: behind the memorial plaque
      props: [altar, lamp]
    - name: Water Tank
      text: The reserve has frozen clear. Two turns of noisy chipping would free <treasure>.
      spot: on the inspection deck
      nook: in the filter casing
      props: [ice, ladder]
    extras:
    - A maintenance drone lies <spot>, on its back. Righted, it follows you and holds the torch.
    - A wall phone rings <spot>. The caller is groundside, and has tried this number daily since the evacuation.
    - An oxygen candle has been saved <nook>, with a birthday card. It gives one person another hour.
    wandering:
    - A floor polisher rams your ankles until you lift your feet.
    - Moths from the seed store settle on every warm helmet lamp.
    - An advertisement follows you from screen to screen, begging for one sale.
    - Loose ball bearings roll past, on their yearly circuit of the ring.
