frames:
  saltmine:
    homes:
    - trouble: strike
      titles: [Until the Apple Rots, The Longest Shift, One Good Apple]
      shape: heist
      centrepiece: Brine Lake
      opening: The goblins signed on at the salt mine until an apple should rot. In this air, nothing does. After two centuries they have stopped the pumps, and brine is eating the pillars under the town. Overman Crale keeps the apple, and would sooner drown than lose his workers.
      hook: The market square sank a foot this morning. A goblin in a miner’s cap climbs out of the crack and addresses you, as the only people not screaming. “We start pumping when the overman’s apple rots,” she says. “We’ve sworn not to touch it. You haven’t.”
      rule: Salt stops time. A bucket of brine freezes one thing in a crust, be it a fuse, a wound or a guard, until fresh water rinses it.
      rulings:
      - It is thrown from arm’s length [harm 0 dodge], and takes a turn to refill, anywhere.
      - Crale has been oiled against it, and so has his apple.
      tick: after any explosion
      solution:
      - Nettlejaw, at <at near>, lends the party a bucket. They case the mine, and tiptoe round the salted guards at <at hub>.
      - They put together a swindle, and work it on Crale, who starts at <at deep>.
      - They keep the apple from him until it rots, under a hail of blasting charges.
      showdown:
        begins: When the apple is snatched or the maggot dropped, Crale screams and lights a charge. Any rinsed guards arrive two rounds later.
        each-round: Crale throws a charge, or lunges for the apple or maggot and lights another. Brine stops a fuse. The guards attack whoever he points at.
        won: The maggot needs three rounds to reach the apple unsquashed. A thief needs four rounds of running to reach a shaft of daylight.
        lost: Crale buttons the apple inside his shirt, and salts the fallen until a friend rinses them.
      pieces:
        crale:
          who: Overman Crale
          at: deep
          look: A dry little man, two centuries old, in a spotless collar.
          text: He sits <spot>, polishing the apple with his cuff.
          wants: everything to keep
          manner: Attacks anyone but a Company inspector, for whom he puts down the apple to sign. It rots at once in daylight, or at the maggot’s bite.
          threat: {rank: 3}
          special: Throws a blasting charge every other round [harm 3 dodge].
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
      - A cave bear [threat 4] stands <spot>, salted in mid-charge, with a jewelled pick [worth 2] in its shoulder.
      - A salted surveyor crouches <spot>. Rinsed, she warns of every Danger here, and then asks what year it is.
      levers:
      - at: far
        text: A pump boy’s pet maggot is hidden <nook>, salted. Rinsed and dropped within ten paces of the apple, it crawls there and rots it.
        snag: Crale stamps on it unless somebody holds his attention, and the pump boy wants it back alive.
        rumour: The pump boy keeps creeping off to <where>, to visit a very small friend.
      - at: side
        text: An inspector’s coat and blank Company orders lie <nook>. Crale would put down the apple to sign one.
        snag: The Hotheads attack that coat on sight, and so would any goblin who has not been warned.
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
      opening: The mine is a dried sea, and the sea has started to remember. Captain Voss cut the heart from a salted whale, and now a ghost tide comes and goes in the workings. Eleven miners lie hurt below. The whale is waking, and when it swims, the sea will be real.
      hook: The pithead is forty miles from any coast, and gulls are circling it. The cage comes up full of seaweed, with one boy in it, drowned and bone dry. Eleven are still knocking below. Their families have put all their savings in a hat, and are holding it out.
      rule: Ringing any bell turns the ghost tide, in or out, throughout the mine. It starts out. While it is in, everything floats.
      rulings:
      - Swimmers pass safely over pits and floors, and fall if it goes out [harm 1 dodge].
      - Those without air hold their breath for one turn, then drown [harm 2 endure].
      tick: after any fight with the sharks
      solution:
      - The party goes down, and learns the tide from the first bell that they ring. They swim over pits and walk round sharks.
      - They find the miners at <at deep>, and fight Voss, who starts at <at side>, for control of the tide.
      - They quiet the whale on one breath, by surgery or by song.
      showdown:
        begins: At the first stitch or the first blast, the whale groans, and the tide comes in. Any sharks left arrive next round.
        each-round: The sharks bite, or the whale thrashes at anyone near it. Its groan brings the tide back at the end of every round.
        won: Sewing or whistling takes four rounds. A friend’s bell strands the sharks for a round, but drops every swimmer who is not tied on.
        lost: The tide washes the party one path away, half drowned [harm 1 endure].
      pieces:
        miners:
          who: the lost shift
          at: deep
          look: Eleven miners, sharing the air in an upturned ore tub.
          text: They huddle <spot>, pinned by the whale’s fluke until its heart returns or it sleeps.
          wants: to get out together
          manner: Can walk, once freed. Dilys, their forewoman, knows about the bells and who took the heart.
          threat: {rank: 0, number: 11}
        voss:
          who: Captain Voss
          at: side
          look: The mine’s manager, in a diving helmet made from a lamp glass.
          text: He is roped down <spot>, hugging a sack that throbs.
          wants: to sell the whale’s heart [worth 4]
          manner: Says that all are dead, and offers a tenth share for carrying the sack. Rings his handbell to drown anyone who refuses.
          threat: {rank: 3, armour: 1}
          special: His harpoon gun pins a victim to the wall.
        sharks:
          who: the salt sharks
          at: hub
          look: Three long skeletons, glittering with salt.
          text: They lie stranded <spot>, snapping.
          wants: anything that bleeds or thrashes
          manner: Swim and attack whenever the tide is in. When it is out, they drop where they are, and can be walked round.
          threat: {rank: 3, number: 3, armour: 1}
          special: A bitten swimmer loses their breath.
      uses:
      - A brine cauldron stands <spot>. Upturned, it holds air for four; if struck, it rings like a bell.
      - A pony bell hangs <spot>, on a half-ton block of salt. Afloat, a child could steer the block over anyone [harm 3 dodge].
      - A pay chest [worth 3] has lodged against the roof, out of reach except by swimming. A ghost eel [threat 2] lives behind it.
      levers:
      - at: near
        text: A box of sailmaker’s needles and gut lies <nook>, for mending sacks. With these the heart can be sewn back, which ends the tide.
        snag: The hole is twenty feet up, and the whale thrashes [harm 3 dodge]. Swim up with air, or build a scaffold.
        rumour: Whatever is cut can be stitched, and the sack-mender worked at <where>.
      - at: far
        text: The mine’s great steam whistle stands <spot>. Blown long enough, it sounds like another whale, and lulls this one for a year.
        snag: Its first blast also turns the tide and brings the sharks. Somebody must keep blowing through the fight.
        rumour: The last time the whistle blew at <where>, something below answered.
      secrets:
      - at: hub
        text: Pim, a pit boy, lies drowned <spot>. He swims and talks whenever the tide is in, and will die for good if the heart goes back.
        out: Before the heart goes back, Dilys begs the party to stop. Her drowned son Pim comes alive in the ghost tide, and ending it kills him.
        end: If the whale is only lulled, Pim wakes with it each year for a night, and the tide comes higher each time.
        rumour: Somebody heard a child laughing at <where>, long after the air ran out.
      steps:
      - text: Voss rings the tide in, floats the heart towards the way out, and rings it out again.
        move: {voss: near}
      - text: Voss cannot lift the heart up the shaft. He waits at the entrance, to take porters at harpoon point.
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
      - If the heart goes back, the tide ends for good, and the families press their savings [worth 2] on whoever brought the miners out.
      - If the whale swims, the county gains an inland sea, and Voss’s heirs claim the fishing.
