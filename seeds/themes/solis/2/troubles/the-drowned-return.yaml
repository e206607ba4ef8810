troubles:
  the-drowned-return:
    about: Undead sailors have come ashore.
    signs:
    - Wet footprints pass <spot>, evenly spaced, all heading one way.
    - A sea boot has been left <nook>, with a live crab in residence.
    - Dripping steadily, a drowned sailor stands <spot> and lets you go first.
    - Coiled <nook> is a length of bladderwrack, combed out of someone’s hair.
    - The puddle <spot> is salt, and rises and falls with the tide.
    - Pennies lie <nook> in pairs, green from years on the eyes.
    - An anchor has been dragged all this way, and set down <spot>.
    - Barnacles have settled <spot>, where someone stood waiting for a very long time.
    - A bottled letter lies <nook>, saying Home Soon, Keep Supper Warm.
    - One herring flaps <nook>, turned out of a drowned man’s pocket.
    - Jerseys are laid out <spot>, each knitted in its village’s pattern. None will dry.
    - A shell lies <nook>. Hold it to your ear, and hear slow marching.
    - Gulls stand about <spot>, having followed the drowned all the way.
    - Two drowned women sit <spot>, wringing out each other’s shawls.
    - Waiting <nook> is a doll, bought abroad for a child now sixty.
    - Someone has tried to light a pipe <spot>, with fifty wet matches.
    spread:
    - The drowned walked through here before the trouble reached <want>, and things from the seabed fell out of their clothes.
    - A trail of brine runs between here and <foe>. Whatever the sea kept all those years, some was put down inside.
    - Some of the drowned took a wrong turning in the confusion over <foe>, and dripped their way through this place, losing things.
    - This place has smelled of low tide ever since <want> came by, and beachcombers have begun to take an interest.
    - The drowned rested here in rows, the night before <foe> was first seen, and sunken ships carry good cargo.
    - Salt is creeping over this place from the direction of <want>. Whatever is worth saving had better be fetched out soon.
    wandering:
    - A drowned cabin boy asks, in bubbles, whether this is the way home.
    - Four dripping oarsmen carry their boat past, resting every hundred steps.
    - A living woman with a dry towel looks into each drowned face in turn.
    - The ship’s cat, drowned and unbothered, stalks a crab that came with it.
    plots:
    - titles: [First into the Boat, No Order to Abandon Ship, The Crew Reports for Duty]
      avoid: [glacier, hulk, lighthouse, marsh, mountain-pass, observatory, sea-caves, skerries]
      shape: place
      opening: Captain Sayle left his sinking ship without dismissing the crew. After twenty years at the pumps they have walked here for orders, and the sea has followed them. It is rising through the place. It will leave only when he says “Abandon ship”, and he swears that he never went to sea.
      hook: There is a tide coming in, a long way from any coast. A drowned bosun stands in it, cap in hand. Her captain is hiding in there, she says, and must give one order. Get it out of him, and she will tell you where the cargo lies.
      rule: The sea stands ten feet deep around every drowned sailor, like a jelly, and moves with them. They obey any order given in seaman’s language.
      rulings:
      - People can swim up in it, and drown in it [harm 2 endure]. It puts out fire and softens falls.
      - They obey anything but an order to leave or rest, and will not touch their captain.
      tick: whenever an order is given in landsman’s words
      solution:
      - The party takes command of the bosun, and swims about the place in her private sea.
      - They drill the crew, at <at hub>, and keep clear of its sharks while the tide rises.
      - They stage a shipwreck for one man.
      showdown:
        begins: Sayle sees water, and climbs his sandbags. The crew march in unbidden, and the sea closes over everyone below him.
        each-round: Sayle harpoons one person. A shark bites another. Anyone who has been under for two rounds starts to drown [harm 2 endure].
        won: Knock him into the water, and whirl the rattle. Or reach the top, and hold the watch before him for two rounds.
        lost: A wave throws the party back to <at door>, half drowned.
      pieces:
        bosun:
          who: Bosun Marrable
          at: door
          look: A drowned woman, standing in her own block of green sea.
          text: She waits <spot>.
          wants: to be dismissed
          manner: Explains everything, and follows orders smartly. She stays one path away from the captain unless he sends for her.
          threat: {rank: 3}
        crew:
          who: the crew
          at: hub
          look: Twelve drowned sailors working a pump, in a hill of water, among fins.
          text: They pump <spot>.
          wants: a rest
          manner: Press anyone who comes near into pumping, underwater, unless given another order. Two sharks live in their water.
          threat: {rank: 2, number: 12}
          special: The sharks [threat 3] bite whatever enters it.
        sayle:
          who: Captain Sayle
          at: deep
          look: An old man in a farmer’s smock, on heaped sandbags, with a harpoon.
          text: He crouches <spot>.
          wants: to stay dry
          manner: Says that he grows turnips, and skewers anything damp. Threats only harden him. He gives the order in panic, or in shame.
          threat: {rank: 3, armour: 1}
          special: His harpoon drags its victim to him [harm 2 dodge].
      uses:
      - A sea chest [worth 3] is wedged twenty feet up <spot>, left by a wave. A swimmer could reach it.
      - Sayle has lit a barrier of burning tar <spot> [harm 2 dodge].
      - A seaman’s phrase book lies <nook>, with three pigs’ bladders, each good for one breath.
      levers:
      - at: side
        text: The ship’s alarm rattle lies <nook>. Woken by it, and drenched, Sayle would scream the order that he dreams every night.
        snag: He must be asleep or in the dark, and it takes a barrelful. The rattle also brings the crew, and their sharks.
        rumour: Something from the ship has washed up at <where>.
      - at: far
        text: A watch [worth 2] lies <spot>, engraved for his birthday by the crew. They have kept it wound. Shown it, he would break down.
        snag: A conger [threat 3] has it, in a deep pool. He must let someone come within arm’s length, and they will be wet.
        rumour: Something is ticking under the water at <where>.
      secrets:
      - at: near
        text: A drowned carpenter builds a coffin <spot>. Only duty holds the crew back. They have voted to drown Sayle as soon as he dismisses them.
        out: As Sayle draws breath to give the order, the bosun quietly tells the party to stand clear of him afterwards. She shows them the vote.
        end: If nobody shields him or pleads for him, Sayle goes down with his ship at last.
        rumour: The ship’s carpenter is making something at <where>, to measure.
      steps:
      - text: The tide rises knee deep everywhere. The crew carry their pump further in.
        move: {crew: far}
      - text: It is waist deep, and a shark finds the party [threat 3]. Sayle drags his sandbags to a new spot.
        move: {sayle: side}
      - text: It is neck deep. The crew gather round their captain at attention, and everything near him is under water.
        move: {crew: sayle, bosun: sayle}
      - text: The sea arrives to collect its ship’s company, and stays.
        move: {sayle: gone, crew: gone, bosun: gone}
      gate:
        text: A drowned sentry fills this way with his water, and a swarm of jellyfish [harm 2 endure].
        ways: Order him aloft or astern, net the jellyfish, or swim through well wrapped.
      wandering:
      - A wave comes down the path by itself, with a barrel in it [harm 2 dodge].
      - An octopus [threat 3] crosses from one puddle to another, and takes somebody along.
      - The drowned cabin boy asks for orders. He will carry any message, or person.
      errands:
      - goal: the ship’s mate
        lead: A line of barnacles leads in.
        text: The mate is pinned <spot> by an anchor, with crabs [threat 2] all over him. Freed, he can declare the captain unfit, and give the order himself, if Sayle denies his rank to him.
      - goal: the captain’s coat
        lead: A brass button lies at the way in.
        text: Sayle’s uniform is buried <spot>, under a cocked harpoon gun [harm 3 dodge]. Once it is on him, by any means, he cannot help behaving like a captain.
      ends:
      - If the order is given, the sea goes out, leaving fish. The bosun’s bearings lead to a cargo of silver [worth 4].
      - If not, the charts show a new bay, and the pumping can be heard on still nights.
    - titles: [Wait for Me, Jory Comes Home, The Promise on the Quay]
      avoid: [caravanserai, desert, lighthouse]
      shape: hunter
      opening: Ysolt promised to wait for Jory, who drowned. After twelve years she married. Now he has come to fetch her below, and she has fled here. He cannot be killed, and thinks that he left last week. He will let her go only if he believes how long it has been.
      hook: A man with three children and a boathook begs for help. His wife’s first sweetheart has come out of the sea for her, and she has run in here to draw him off. He offers his fishing boat. Somewhere ahead, someone is singing, with water in his throat.
      rule: Jory always walks towards Ysolt’s promise ring, and can step out of any water near it.
      rulings:
      - Whoever wears the ring looks like Ysolt to him. Unworn, it returns to her finger.
      - He cannot cross dry sand, flour or ash until he has dripped it wet, which takes a minute.
      tick: whenever the ring changes hands
      solution:
      - The party finds Ysolt at <at far>, and takes turns to wear her ring and run.
      - They lead Jory a dance from puddle to puddle, drying the ground and dodging the groomsmen.
      - They pen him in sand, and show him twelve years.
      showdown:
        begins: Jory rises beside the ring, and holds out his hand. Any groomsmen who are left bring their net and their boots.
        each-round: The groomsmen slop water over the sand, or net the wearer. Unless he is penned, Jory touches the nearest rival.
        won: Keep him penned for three rounds, with the almanacs or his brother before his eyes.
        lost: He leads the ring’s wearer towards the nearest deep water, at a walk. The ring can still be pulled off, and put on by another.
      pieces:
        jory:
          who: Jory
          at: hub
          look: A handsome drowned boy of twenty, with a bouquet of kelp.
          text: He sings <spot>, casting about.
          wants: his wedding day
          manner: Is gentle with the ring’s wearer, and leads them to water. He drowns any rival. He laughs off talk of years, but believes his own eyes.
          threat: {rank: 5}
          special: His touch fills the lungs [harm 3 endure].
        ysolt:
          who: Ysolt
          at: far
          look: A greying woman, with water running from one finger.
          text: She stands <spot>, in a ring of flour.
          wants: to go home to her children
          manner: Explains the ring, and lends it unwillingly. She will not have Jory tricked into hell, and would rather go with him.
          threat: {rank: 1}
        mates:
          who: the groomsmen
          at: near
          look: Four drowned fishermen with wet buttonholes, carrying a net.
          text: They are filling puddles <spot>, from their boots.
          wants: a bride, any bride
          manner: Spread water for Jory, and net whoever has the ring. They can be killed, and cannot refuse a toast.
          threat: {rank: 2, number: 4}
      uses:
      - Two sacks of dry sand lie <spot>, enough for four lines.
      - A water butt stands <spot>, brim full. It can be tipped, covered or used as a trap.
      - A keg of wedding rum [worth 2] lies <spot>, in the arms of a giant crab [threat 3].
      levers:
      - at: deep
        text: Twelve almanacs lie <nook>, with every day crossed off by Ysolt. If Jory turns the pages, he gives back her promise.
        snag: They turn to pulp in his hands. Somebody must stand within his reach, and turn them for him.
        rumour: She brought a bundle of old books, and dropped it at <where>.
      - at: side
        text: Jory’s little brother hides <spot>, bald now. Jory would know him by the ears, and understand.
        snag: He is terrified, and must be dragged or made drunk. Jory first takes him for the rival, and attacks.
        rumour: A bald man at <where> has Jory’s ears.
      secrets:
      - at: side
        text: Ysolt’s eldest hides <spot>, a girl of eleven with webbed fingers. She is Jory’s, and means to follow him.
        out: As Jory turns to go, Ysolt’s eldest runs out and shows him her webbed hands. She wants to go too. Ysolt screams at the party to stop her.
        end: If the girl goes, she visits at spring tides, and is happy. If she is held, she never forgives it.
        rumour: One of the children has followed, as far as <where>.
      steps:
      - text: Jory reaches the ring, and starts dripping on whatever protects it.
        move: {jory: ysolt}
      - text: The groomsmen slop water down every path, and throw their net at the party. Ysolt runs.
        move: {mates: hub, ysolt: deep}
      - text: The groomsmen net the ring’s wearer, and Jory steps out of a puddle beside them.
        move: {mates: ysolt, jory: ysolt}
      - text: The song ends. Two sets of wet footprints lead away.
        move: {jory: gone, ysolt: gone, mates: gone}
      gate:
        text: This way is flooded chest deep. Jory can rise anywhere in it.
        ways: Send the ring elsewhere first, bridge it, or drain it by breaking the bank.
      wandering:
      - A drowned bridesmaid [threat 2] wants to do somebody’s hair, under water.
      - It starts to drip from above. In a minute there will be a puddle big enough for Jory.
      - Ysolt’s husband [threat 1] charges by with his boathook, to get himself killed.
      errands:
      - goal: Jory’s gravestone
        lead: Someone has worn a path in here, over years.
        text: Jory’s stone stands <spot>, thick with twelve years’ moss, and guarded by a church grim [threat 3]. Led here by the ring, he reads it and understands.
      - goal: the sea-witch’s bargain
        lead: A smell of low tide comes from within.
        text: The sea-witch [threat 4] who let Jory walk sits <spot>. She calls him home for any other promise, of equal weight, that she may collect later.
      ends:
      - If Jory lets her go, he leaves the ring [worth 2], and the boat [worth 3] is the party’s. It never sinks.
      - If he takes the ring’s wearer, the others have until the next spring tide to fetch them back.
    - titles: [Shore Leave, The Undertow Comes Ashore, One Look at the Apples]
      avoid: [ashlands, caravanserai, desert, glacier, hulk, lighthouse, mountain-pass, observatory, skerries]
      shape: escort
      opening: Sixty of the drowned have slipped away from the sea to smell apples once more. There is one old apple tree here, at the far end. The Undertow has come to drag them back, with everyone who has touched them. Once they have smelled it, they can die properly.
      hook: A drowned grandmother takes your hand before you can stop her. There, she says, now the Undertow wants you too. Get her sixty to the apple tree in there, and no water will ever close over you. Behind you, the puddles have started to run backwards.
      rule: The Undertow takes anything that wears a drowned person’s cap, and drags it away, before coming back for more. She counts caps, not heads.
      rulings:
      - Each of the drowned can spare one cap. Each haul keeps her away for a minute.
      - With no cap in sight, she takes whoever is wettest.
      tick: whenever one of the drowned is taken
      solution:
      - The party leads sixty slow, wet people in from <at door>, putting caps on the furniture.
      - They fight or bargain their way past the cider men, with the Undertow at their heels.
      - They hold the apple tree, at <at deep>.
      showdown:
        begins: The drowned queue at the tree, and someone climbs for the apple. The Undertow flows in, and so do any cider men.
        each-round: Fifteen of the drowned smell the apple, and are gone. The Undertow takes a capped decoy, or else a person. The cider men go for the apple.
        won: Last four rounds. The tide table sends the Undertow away for all of them.
        lost: Those who are left are dragged to <at door>, with the party. They can grab hold there, and try once more.
      pieces:
        drowned:
          who: the drowned
          at: door
          look: Sixty dripping people in knitted caps, holding hands.
          text: Grandmother Teague counts them <spot>.
          wants: to smell apples
          manner: Shuffle after the party, and explain about the caps. They stop to stare at anything green, and must be chivvied.
        tow:
          who: the Undertow
          at: far
          look: A long grey woman who flows along the ground, all arms.
          text: She is feeling about <spot>.
          wants: her sixty
          manner: Never speaks, and goes for ankles. She cannot be hurt, but must obey any tide table that she is shown.
          threat: {rank: 5}
          special: She drags a victim one path away, drowning [harm 2 endure].
        men:
          who: the cider men
          at: hub
          look: Five red-faced men with scythes, and a bull on a chain.
          text: They stand guard <spot>.
          wants: no salt near their tree
          manner: Attack the drowned, whose dripping kills roots. They would sell one picked apple for a fortune, or trade it for being saved from the Undertow.
          threat: {rank: 2, number: 5}
          special: They loose the bull [threat 3].
      things:
      - at: deep
        text: An old apple tree stands <spot>, in a tub, with one apple at the very top. The branches are rotten [harm 2 dodge].
        rumour: There is a smell of autumn at <where>.
      uses:
      - Six scarecrows are stacked <spot>, bareheaded.
      - An anvil stands <spot>. With a cap on, it would keep the Undertow busy until the next step.
      - An ogre [threat 4] sleeps <spot>, on a bag of tolls [worth 3]. His head is about cap size.
      levers:
      - at: side
        text: A harbourmaster’s tide table lies <nook>, with a pencil. If the ebb is moved to now, the Undertow must go out for two steps.
        snag: She must be holding the person who shows it to her. She returns as a flood, twice as fast.
        rumour: A harbourmaster dropped his little book at <where>.
      - at: near
        text: A stone jar of old cider lies <nook>. Its smell would release twenty of the drowned on the spot.
        snag: They must choose which twenty, and ask the party to do it. The cider men hear the cork.
        rumour: Somebody has hidden a drink at <where>.
      secrets:
      - at: side
        text: A living pilot shivers <spot>. The sea must have its number, he says. If it loses these sixty, it will sink tomorrow’s ferry.
        out: Before the apple is passed round, Teague admits that the sea will take sixty others, from tomorrow’s ferry. She asks whether the party could stop a ferry.
        end: If the sixty are released, the party has until morning to keep a ferry in port, against its owner’s will.
        rumour: A pilot at <where> is begging people not to sail.
      steps:
      - text: The Undertow finds the trail, and flows to the drowned.
        move: {tow: drowned}
      - text: The cider men loose their bull down the column.
        move: {men: far}
      - text: The cider men run to cut the apple down and hide it. The Undertow now takes three at a time.
        move: {men: deep, tow: drowned}
      - text: The drowned are dragged back, with everyone who has touched them.
        move: {drowned: gone, tow: gone}
      gate:
        text: A bank of quicklime has been laid across this way. It burns anything wet [harm 2 endure].
        ways: Shovel a path, lay boards, or have the Undertow drag something through it.
      wandering:
      - A rip current [threat 2], the Undertow’s pup, worries at somebody’s boot.
      - A drowned child has wandered off after a butterfly, with her cap on.
      - A wrecker [threat 3] recognises some of the drowned, and wants them silenced.
      errands:
      - goal: the apple loft
        lead: A wasp flies out, drunk.
        text: Twelve wrinkled apples lie <spot>, under a wasps’ nest [threat 2]. Each releases five of the drowned, wherever they are.
      - goal: the moon in a bucket
        lead: A silvery light slops about within.
        text: A bucket stands <spot> with the moon’s reflection in it, guarded by a mad hare [threat 2]. The Undertow must follow wherever it is carried, until it spills.
      ends:
      - Each who smells the apple sighs, and leaves a cap and a ring [worth 3]. The party can never drown.
      - If they are taken, the party wakes on a beach, and had better keep away from water.
