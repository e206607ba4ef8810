frames:
  saltmine:
    homes:
    - trouble: strike
      titles: [Until the Apple Rots, The Longest Shift, One Good Apple]
      shape: heist
      centrepiece: Brine Lake
      opening: The goblins signed on at the salt mine until an apple should rot. In this air, nothing does. After two centuries they have seen the joke and stopped the pumps, and the brine is eating the pillars under the town. Overman Crale keeps the apple, and would sooner drown than lose his workers.
      hook: The market square sank a foot this morning. A goblin in a miner’s cap climbs out of the crack and addresses you, as the only people not screaming. “We start pumping when the overman’s apple rots,” she says. “We’ve sworn not to touch it. You haven’t.”
      rule: Salt stops time. Whatever is coated in it freezes, be it a fuse, a wound or a guard, until it is rinsed with fresh water. A thrown bucket of brine dries to a coat in one round [harm 0 dodge]. Every location has loose salt, but few have buckets.
      tick: after any explosion
      solution: Get past the salted guards to Crale, and take the apple by stealth, force or the forged order at <at side>. It rots at once in daylight, or with the maggot from <at far>.
      pieces:
        crale:
          who: Overman Crale
          at: deep
          look: A dry little man, two centuries old, in a spotless collar.
          text: He sits <spot>, polishing the apple with his cuff.
          wants: everything to keep
          manner: Never lets go of the apple, except to sign for something. Bows to the mining Company, and dreads mould.
          threat: {rank: 3}
          special: Has three blasting charges [harm 3 dodge], and a flask of fresh water.
        guards:
          who: the Company guards
          at: hub
          look: Four white figures with halberds, crusted from head to foot.
          text: They stand <spot>, salted, beneath a tripwire and a tub of fresh water.
          wants: their back pay
          manner: Statues until rinsed. Then they attack all strangers, believing it is still the riot of ninety years ago.
          threat: {rank: 3, number: 4, armour: 2}
        nettlejaw:
          who: Steward Nettlejaw
          at: near
          look: A goblin with a gavel, and a voice like a saw.
          text: She chairs the strike <spot>, and lends the party one bucket.
          wants: the contract ended lawfully
          manner: Explains how salt works. No goblin can touch the apple or Crale. She promises a silver seam [worth 3].
          threat: {rank: 1}
        hotheads:
          who: the Hotheads
          at: side
          look: Six young goblins, of barely two hundred, rolling a keg.
          text: They are arguing <spot> about lengths of fuse.
          wants: to bring the roof down
          manner: Take the party for blacklegs, and fight unless shown a blow struck against the Company.
          threat: {rank: 1, number: 6}
          special: Their keg wrecks a whole location [harm 3 dodge].
      uses:
      - A lit blasting charge lies <nook>, salted with an inch of fuse left. Rinse it and run [harm 3 dodge].
      - Two fire buckets stand <spot>, one of brine and one fresh. The labels have been swapped.
      - A cave bear [threat 4] stands <spot>, salted in mid-charge, with a jewelled pick [worth 2] in its shoulder.
      - A salted surveyor crouches <spot>. Rinsed, she warns of every Danger here, and then asks what year it is.
      levers:
      - at: far
        text: A pump boy’s pet maggot is hidden <nook>, salted. Rinsed and dropped within ten paces of the apple, it finds it and rots it.
        snag: It lives for one turn once rinsed, and needs a round to cross the floor. Somebody must hold Crale’s attention.
        rumour: The pump boy keeps creeping off to <where> with scraps of peel.
      - at: side
        text: An inspector’s coat and blank Company orders lie <nook>. Crale would put down the apple to sign one.
        snag: It needs the Company’s stamp, which the guards’ sergeant wears, or a good forgery. The Hotheads attack that coat on sight.
        rumour: The last man from head office got as far as <where>, then bolted.
      secrets:
      - at: near
        text: A doctor’s report is hidden <nook>. The contract keeps the goblins fresh too. When it ends, the eldest thirty will die, unless they are salted for good.
        out: As the party closes on the apple, Crale shouts that it keeps thirty old goblins alive, and that Nettlejaw has not told them. It is true.
        end: If the old goblins are told first, half choose to be salted and half to see the sun once. If not, their families come asking why.
        rumour: The steward took the doctor’s letter to <where>, and came back without it.
      steps:
      - text: Crale comes and rinses the guards, if they are still salted, and orders them to break the strike.
        move: {crale: hub}
      - text: The guards march on Nettlejaw and arrest everyone with her. Crale goes back to his lake.
        move: {guards: nettlejaw, crale: deep}
      - text: The Hotheads roll their keg to the heart of the mine and light a long fuse. Brine is ankle deep everywhere.
        move: {hotheads: hub}
      - text: The keg or the brine takes the last pillar. The market square comes down, with everyone on it.
      gate:
        text: A roof fall hangs here, salted in mid-air. Any fresh water, even sweat, sets it going [harm 3 dodge].
        ways: Crawl under it slowly and wrapped up, prop it, or rinse it from afar and climb over.
      wandering:
      - A burst pipe sprays brine across the way, and salts whoever it catches [harm 0 dodge].
      - Three blacklegs [threat 2] in false goblin ears come with pick handles, paid by the broken knee.
      - A drip from the town’s well has rinsed a pit wolf [threat 3], which has not eaten for a century.
      errands:
      - goal: the original contract
        lead: A Company notice says that old records are stored beyond.
        text: The contract lies <nook>, under a salted clerk [threat 2] who wakes if it is moved. It says “an apple”, not which. Any rotten one ends the strike, and the clerk’s lunch has a fine example.
      - goal: the spare pump
        lead: A hose runs in, stiff with disuse.
        text: A hand pump and a tank of fresh water stand <spot>, home to a very large eel [threat 3]. Its hose reaches anywhere in the mine, and can rinse a whole location at once.
      ends:
      - If the apple rots, the goblins pump the mine dry as a favour, and leave. Crale ages two centuries by supper.
      - If the roof falls, the town is a salt lake, and everyone in it keeps perfectly.
    - trouble: long-sleep
      titles: [The Sea Wants Its Bed, Low Tide Underground, Nine Levels Under]
      shape: place
      centrepiece: Whale Seam
      opening: The mine is a dried sea, and the sea has started to remember. Since the miners cut the heart from a salted whale, a ghost tide fills the workings, higher each time. Eleven miners are cut off below. The whale is waking, and when it swims, the sea will be real.
      hook: The pithead is forty miles from any coast, and gulls are circling it. The cage comes up full of seaweed, with one boy in it, drowned and bone dry. Eleven more are below. Their families have put all their savings in a hat, and are holding it out.
      rule: The ghost tide is in on even turns and out on odd ones. When it is in, everything floats and anyone can swim through the air, over any floor. Only those who breathe in it start to drown [harm 1 endure]. Anything that would hold air under water holds it here.
      tick: whenever blood is spilt while the tide is in
      solution: Find ways to breathe, and float the hurt miners out while the tide is in. To end it, get the heart from Captain Voss and put it back in the whale at <at deep>, or sing the whale asleep.
      pieces:
        miners:
          who: the lost shift
          at: far
          look: Eleven miners with their heads in one upturned ore tub.
          text: They huddle <spot>. Five have broken legs, from falling when the tide went out.
          wants: to get out together
          manner: Will not leave the hurt behind. Dilys, their forewoman, knows the tide’s timing and who took the heart.
          threat: {rank: 0, number: 11}
        voss:
          who: Captain Voss
          at: side
          look: The mine’s manager, in a diving helmet made from a lamp glass.
          text: He is roped down <spot>, hugging a sack that throbs.
          wants: to sell the whale’s heart [worth 4]
          manner: Says that everyone else is dead, and offers a tenth share for an escort out. Cuts other people’s air.
          threat: {rank: 3, armour: 1}
          special: His harpoon gun pins a victim to the wall.
        sharks:
          who: the salt sharks
          at: hub
          look: Three long skeletons, glittering with salt.
          text: At low tide they lie <spot>, snapping. At high tide they circle.
          wants: anything that bleeds or thrashes
          manner: Can move only while the tide is in, and then follow blood along one path a turn. Stranded, they can be walked round.
          threat: {rank: 3, number: 3, armour: 1}
          special: A bitten swimmer loses their breath.
        whale:
          who: the Whale
          at: deep
          look: An eye as wide as a cartwheel opens in the wall.
          text: There is a barrow-sized hole in its side.
          wants: its heart
          manner: Stays in the rock until the last step. It means no harm, and thrashes at any touch unless its heart is near.
          threat: {rank: 5, armour: 2}
      uses:
      - A brine cauldron stands <spot>. Upturned, it holds air for four, and takes two to steer.
      - Six pig bladders for the miners’ football lie <nook>. Blown up, each is one tide’s breath.
      - A half-ton block of salt rests <spot>. At high tide a child could push it anywhere. At low tide it drops [harm 3 dodge].
      - A pay chest [worth 3] has lodged against the roof, out of reach except by swimming. A ghost eel [threat 2] lives behind it.
      levers:
      - at: near
        text: A box of sailmaker’s needles and gut lies <nook>, for mending sacks. With these the heart can be sewn back, which ends the tide.
        snag: The hole is twenty feet up, and the sewing takes a whole turn. That means holding air, or building a scaffold.
        rumour: Whatever is cut can be stitched, and the sack-mender worked at <where>.
      - at: hub
        text: The mine’s great steam whistle stands <spot>. Blown slowly at high tide, it sounds like another whale, and lulls this one for a year.
        snag: Its fire must be lit at low tide and kept covered. The sound brings the sharks, unless they are stranded elsewhere or fed.
        rumour: The last time the whistle blew at <where>, something below answered.
      secrets:
      - at: far
        text: Dilys has the dead boy’s brother, Pim, wrapped <nook>. He drowned too, yet swims and talks whenever the tide is in. He ends when it does.
        out: At the next high tide Pim, a drowned pit boy, swims up laughing to help. He lives only while the tide lasts, and Dilys begs the party not to end it.
        end: If the whale is only lulled, Pim wakes with it each year for a night, and the tide comes higher each time.
        rumour: Somebody heard a child laughing at <where>, long after the air ran out.
      steps:
      - text: Voss makes for the way out, cutting his hand on the way. The sharks follow him.
        move: {voss: near, sharks: near}
      - text: The miners’ air turns foul, and they drag their tub to the middle of the mine, thrashing and shouting.
        move: {miners: hub}
      - text: The sharks turn on the miners. Voss is stuck at the entrance, where the heart grows too heavy to lift. He takes hostages.
        move: {sharks: miners, voss: door}
      - text: The Whale swims. The sea is real, all nine levels of it, and it does not go out.
        move: {whale: hub}
      gate:
        text: The floor has dissolved here, leaving forty feet of pit with salt spikes below [harm 3 dodge].
        ways: Swim over at high tide with no dawdling, rope across, or float a plank into place.
      wandering:
      - A drift of ghost jellyfish stings all in its way [harm 1 endure], whether swimming or heaped on the floor.
      - Two crabs the size of ore carts [threat 2] try to take the party’s air, for shells.
      - The tide turns without warning, for one round. Swimmers fall [harm 2 dodge], and walkers choke.
      errands:
      - goal: the well-diver’s suit
        lead: An air hose leads in, still bubbling.
        text: A well-diver’s suit stands <spot>, with an octopus [threat 3] inside it, learning to walk. The suit gives one wearer air for the whole night, and sharks cannot bite through it.
      - goal: the whale’s calf
        lead: A thin, high crying comes from beyond it.
        text: A salted calf, the size of a pony, is caught <spot> in a drift net hung with hooks [harm 2 dodge]. Freed, it follows its rescuer. The Whale would accept it in place of a heart.
      ends:
      - If the heart goes back, the tide ends for good, and the families press their savings [worth 2] on whoever brought the miners out.
      - If the Whale swims, the county gains an inland sea, and Voss’s heirs claim the fishing.
