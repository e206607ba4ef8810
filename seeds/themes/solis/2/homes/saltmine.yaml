frames:
  saltmine:
    homes:
    - trouble: strike
      titles: [Until the Apple Rots, The Longest Shift, One Good Apple]
      shape: heist
      centrepiece: Brine Lake
      opening: The goblins signed on at the salt mine until an apple should rot. In this air, nothing does. After two centuries they have stopped the pumps, and brine is eating the pillars under the town. Overman Crale keeps the apple, and would sooner drown than lose his workers.
      hook: The market square sank a foot this morning. A goblin in a miner’s cap climbs out of the crack and addresses you, as the only people not screaming. “We start pumping when the overman’s apple rots,” she says. “We’ve sworn not to touch it. You haven’t.”
      rule: Brine stops time for whatever it is thrown over, be it a fuse, a wound or a guard, until fresh water rinses it.
      rulings:
      - A bucketful stops one thing [harm 0 dodge], which is then called salted. Refilling takes a round, anywhere.
      - Nothing salted can be hurt. Any waterskin rinses it.
      - Crale and his apple are oiled, and brine runs off them.
      tick: after any explosion
      solution:
      - Nettlejaw, at <at near>, lends a bucket. The party gets past the salted guards.
      - They win the inspector’s coat from the Hotheads, and befriend the pump boy.
      - They swindle Crale out of his apple, and then stop a very old riot.
      showdown:
        begins: The theft starts when Crale uncages the apple, at <at deep>. He does so only to oil it, or for an inspector.
        each-round: Crale asks who they are, then who sent them, then why the apple looks different. After a poor answer he throws a charge [harm 3 dodge], and calls any rinsed guards.
        won: Swap the apple for something round and shiny, such as polished salt, and answer his three questions. Then get it to <at door>, where daylight rots it.
        lost: Crale blows up the room, and whoever had the apple loses that hand. He buttons it inside his shirt.
        after: The pumps start, and rinse a forgotten riot at <at hub>. Six rioters [threat 2] go on rolling a lit keg [harm 3 dodge] towards the last pillar, at <at far>. Salt it, or cut its fuse.
      pieces:
        crale:
          who: Overman Crale
          at: deep
          look: A dry little man, two centuries old, in a spotless collar.
          text: He sits <spot>, with the apple caged and chained to his wrist.
          wants: everything to keep
          manner: Is very short-sighted. He attacks anyone who is not on Company business. Told about the town, he says that it will keep.
          threat: {rank: 3}
          special: Throws blasting charges [harm 3 dodge].
        guards:
          who: the Company guards
          at: hub
          look: Four white figures with halberds, crusted from head to foot.
          text: They stand <spot>, salted. A tripwire tips a tub of fresh water over them.
          wants: their back pay
          manner: Statues until rinsed. Then they attack all strangers, believing it is still the riot of ninety years ago.
          threat: {rank: 3, number: 4, armour: 2}
        nettlejaw:
          who: Steward Nettlejaw
          at: near
          look: A goblin with a gavel, and a voice like a saw.
          text: She chairs the strike <spot>, and lends the party one bucket.
          wants: the contract ended lawfully
          manner: Explains the brine, and that only daylight will rot the apple. She knows about the coat and the pump boy, and promises a silver seam [worth 3].
          threat: {rank: 1}
        hotheads:
          who: the Hotheads
          at: side
          look: Six young goblins, barely two centuries old, rolling a keg.
          text: They are arguing <spot> about lengths of fuse.
          wants: to bring the roof down
          manner: Take the party for blacklegs, and fight unless shown a halberd taken from the guards.
          threat: {rank: 1, number: 6}
          special: Their keg wrecks a whole location [harm 3 dodge].
      uses:
      - A lit blasting charge lies <nook>, salted with an inch of fuse left. Rinse it and run [harm 3 dodge].
      - A cave bear [threat 4] stands <spot>, salted in mid-charge, with a jewelled pick [worth 2] in its shoulder.
      - A salted surveyor crouches <spot>. Rinsed, she warns of every Danger here, and then asks what year it is.
      levers:
      - at: far
        text: Crale’s pump boy hides <spot>. Won over, he announces oiling time, and mislays his master’s spectacles, which excuses one poor answer.
        snag: The Hotheads call him a blackleg. He helps once they have forgiven him, or been beaten.
        rumour: The one goblin still working eats his lunch alone at <where>.
      - at: side
        text: An inspector’s coat lies <nook>. Crale would uncage the apple for its wearer.
        snag: The Hotheads are saving it to burn, and attack anyone who wears it.
        rumour: The last man from head office got as far as <where>, then bolted.
      secrets:
      - at: near
        text: A doctor’s report is hidden <nook>. The contract keeps the goblins fresh too. When it ends, the eldest thirty will die, unless they are salted for good.
        out: Nettlejaw confesses that thirty old goblins will die when the contract ends. Stop to warn them, which brings the clock forward a step, or let them die unasked?
        when: before
        end: If the old goblins are told first, half choose to be salted and half to see the sun once. If not, their families come asking why.
        rumour: The steward took the doctor’s letter to <where>, and came back without it.
      steps:
      - text: Crale comes and rinses the guards, if they are still salted, and orders them to break the strike.
        move: {crale: hub}
      - text: The guards march on Nettlejaw and arrest everyone with her. Crale goes back to his lake.
        move: {guards: nettlejaw, crale: deep}
      - text: The Hotheads roll their keg to <at hub>, and light a long fuse. Brine is ankle deep everywhere.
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
      opening: The mine is a dried sea, and the sea has started to remember. Captain Voss cut the heart from a salted whale, and now a ghost tide comes and goes in the workings. Eleven miners lie hurt below. The whale is waking, and when it swims, the sea will be real.
      hook: The pithead is forty miles from any coast, and gulls are circling it. The cage comes up full of seaweed, with one man in it, drowned and bone dry. Eleven are still knocking below. Their families have put all their savings in a hat, and are holding it out.
      rule: Ringing any bell turns the ghost tide, which floods the whole mine or leaves it dry.
      rulings:
      - The mine starts dry. The families lend a handbell, and explain it. Any struck pot or helmet counts as a bell.
      - Swimmers pass over pits, and fall if it goes out [harm 1 dodge].
      - Under the tide, each location or fight hurts anyone without air [harm 1 endure].
      tick: after any fight with the sharks
      solution:
      - The party learns the tide, swimming over pits and walking round sharks.
      - They meet Voss, break the winch, jam the whistle, and find the miners at <at deep>.
      - They split up to save the miners and the heart, and then rescue the stranded.
      showdown:
        begins: Once the party has met Voss and the miners, the whale stirs. It smashes the miners’ tub, just as Voss starts up the shaft at <at door>.
        each-round: The whale calls the tide in, and thrashes at anyone near [harm 2 dodge]. Voss and the sharks attack any swimmers. Three flooded rounds in a row drown the miners.
        won: Get the heart from Voss into the whale. Only swimmers can reach him in the shaft, but the miners need the tide rung out to breathe.
        lost: The miners drown, or else Voss escapes and the whale swims within the hour.
        after: The last ebb strands three miners on a high beam at <at hub>, above a furious squid [threat 4]. No bell works now. Kill it, or rig a rope past it.
      pieces:
        miners:
          who: the lost shift
          at: deep
          look: Eleven miners, under an upturned ore tub that traps air.
          text: They huddle <spot>, pinned by the whale’s fluke until its heart returns.
          wants: to get out together
          manner: Dilys, their forewoman, knows about the bells, the winch, the whistle and who took the heart.
          threat: {rank: 0, number: 11}
        voss:
          who: Captain Voss
          at: side
          look: The mine’s manager, with a diving helmet and an air bottle.
          text: He is roped down <spot>, hugging a sack that throbs.
          wants: to sell the whale’s heart [worth 4]
          manner: Says that all are dead, and offers a tenth share for help. If crossed, he rings his handbell and swims off.
          threat: {rank: 3, armour: 1}
          special: His harpoon gun pins a victim to the wall [harm 2 dodge].
        sharks:
          who: the salt sharks
          at: hub
          look: Three long skeletons, glittering with salt.
          text: They lie stranded <spot>, snapping.
          wants: anything that bleeds or thrashes
          manner: Swim and attack whenever the tide is in. When it is out, they drop where they are, and can be walked round.
          threat: {rank: 3, number: 3, armour: 1}
      uses:
      - A brine cauldron stands <spot>. Upturned, it holds air for four; if struck, it rings like a bell.
      - A pony bell hangs <spot>, on a half-ton block of salt. Afloat, a child could steer the block over anyone [harm 3 dodge].
      - A pay chest [worth 3] has lodged against the roof, out of reach except by swimming. A ghost eel [threat 2] lives behind it.
      levers:
      - at: near
        text: The shaft’s winch stands <spot>. With its chain broken, Voss cannot raise the heart, and can be fought on dry ground.
        snag: The weak link is thirty feet overhead. Swim up to it, or climb [harm 2 dodge].
        rumour: Everything that leaves the mine is hauled from <where>.
      - at: far
        text: The mine’s great whistle stands <spot>. Jammed open, it sounds like a wounded whale, and keeps the sharks here for good.
        snag: It sounds only under the tide, and they arrive at once.
        rumour: The last time the whistle blew at <where>, something below answered.
      secrets:
      - at: hub
        text: Pim, a pit boy, lies drowned <spot>. He swims and talks whenever the tide is in, and will die for good if the whale’s wound is closed.
        out: Dilys says that her drowned son Pim lives whenever the tide is in. Close the whale’s wound, and end him, or leave it open, and have yearly floods?
        when: after
        end: If the wound stays open, Pim and the whale wake for one night a year, and the tide comes higher each time.
        rumour: Somebody heard a child laughing at <where>, long after the air ran out.
      steps:
      - text: Voss rings the tide in, floats to <at near>, and rings it out again.
        move: {voss: near}
      - text: Voss reaches the shaft, and starts packing the heart for the climb. He harpoons anyone who interferes.
        move: {voss: door}
      - text: The shift bell rings by itself, and brings the tide in. The sharks go for the miners, who scream for help.
        move: {sharks: miners}
      - text: The whale swims. The sea is real, all nine levels of it, and it does not go out.
        move: {miners: gone}
      gate:
        text: The floor has dissolved here, leaving forty feet of pit with salt spikes below [harm 3 dodge].
        ways: Swim over at high tide with no dawdling, rope across, or float a plank into place.
      wandering:
      - A drift of ghost jellyfish stings all in its way [harm 1 endure], whether swimming or heaped on the floor.
      - Two crabs the size of ore carts [threat 2] try to take the party’s air, for shells.
      - A stray pit pony bolts past with a bell on its collar, and turns the tide.
      errands:
      - goal: the well-diver’s suit
        lead: An air hose leads in, still bubbling.
        text: A well-diver’s suit stands <spot>, with an octopus [threat 3] inside it, learning to walk. The suit gives one wearer air for the whole night, and sharks cannot bite through it.
      - goal: the whale’s calf
        lead: A thin, high crying comes from beyond it.
        text: A salted calf, the size of a pony, is caught <spot> in a drift net hung with hooks [harm 2 dodge]. Freed, it follows its rescuer. The whale would accept it in place of a heart.
      ends:
      - If the whale is quieted, the families press their savings [worth 2] on whoever brought the miners out.
      - If the whale swims, the county gains an inland sea, and Voss’s heirs claim the fishing.
