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
      avoid: [bathhouse, catacombs, glacier, hollow-tree, hulk, lighthouse, marsh, mint, mountain-pass, observatory, playhouse, saltmine, sea-caves, skerries]
      shape: place
      opening: Captain Sayle left his sinking ship without dismissing the crew, and hid here, far inland. After twenty years at the pumps they have walked here for orders, and the sea is rising behind them. It will leave when he says “Abandon ship”, but he swears that he never went to sea.
      hook: There is a tide coming in, a long way from any coast. A drowned bosun stands in it, cap in hand. Her captain is hiding in there, she says, and must give one order. Get it out of him, and she will tell you where the cargo lies.
      rule: The drowned obey any order with a seaman’s word in it, and ten feet of sea goes wherever each one goes.
      rulings:
      - “Avast” stops them. “Aloft”, “astern” or “alongside” sends them where the speaker points.
      - Their water lifts swimmers, puts out fire and softens falls.
      - The party cannot dismiss them. They will not touch Sayle while he is their captain.
      - Sharks take no orders.
      tick: when anyone tells the drowned to go home
      solution:
      - The party takes command of the bosun, and meets the crew’s sharks.
      - They draw off the sharks at <at side>, and fetch the watch from <at far>.
      - They settle who takes the pump, and face what the ebb leaves.
      showdown:
        begins: When the crew is marched up to Sayle, their sea closes round his sandbags. He screams that he will not be last at the pump.
        each-round: Sayle harpoons whoever is nearest, and each shark bites a swimmer.
        won: Get Sayle to give the order. He will once somebody else takes the pump, or he is shamed into taking it. The sea keeps that person’s hand.
        lost: The sea takes Sayle, with the order unsaid. Any of the party who fell joins the pumps for ever.
        after: The ebb strands a giant squid [threat 4] at <at hub>. It has the bosun’s chart of the cargo, and is drying out, and frantic. Kill it, or sluice and drag it to <at door>, where it lets go.
      pieces:
        bosun:
          who: Bosun Marrable
          at: door
          look: A drowned woman, standing in her own block of green sea.
          text: She waits <spot>.
          wants: to be dismissed
          manner: Follows orders smartly. She says that the whole crew must hear him, and that whoever is last at the pump loses a hand.
          threat: {rank: 3}
        crew:
          who: the crew
          at: hub
          look: Twelve drowned sailors working a pump, in a hill of water, among fins.
          text: They pump <spot>.
          wants: a rest
          manner: Press all comers into pumping, underwater [harm 2 endure], until ordered otherwise.
          threat: {rank: 2, number: 12}
          special: Two sharks [threat 3] bite whatever enters their water.
        sayle:
          who: Captain Sayle
          at: deep
          look: An old man with tattooed hands, on heaped sandbags, with a harpoon.
          text: He crouches <spot>.
          wants: to stay dry
          manner: Says that he has never seen a boat, and skewers anything damp. Threats only harden him, but he can be shamed.
          threat: {rank: 3, armour: 1}
          special: His harpoon drags its victim to him [harm 2 dodge].
      uses:
      - A sea chest [worth 3] is wedged twenty feet up <spot>, left by a wave. A swimmer could reach it.
      - Sayle has lit a barrier of burning tar <spot> [harm 2 dodge].
      - A seaman’s phrase book lies <nook>, with three pigs’ bladders, each good for one breath.
      levers:
      - at: side
        text: A cask of ship’s pork stands <spot>. Broached, it draws both sharks here for the night.
        snag: They arrive at once, in a wave, and prefer whoever opened it.
        rumour: Something from the ship has washed up at <where>.
      - at: far
        text: A watch [worth 2] lies <spot>, engraved for Sayle’s birthday. The crew have kept it wound. Shown it in their presence, he is shamed into taking the pump.
        snag: A conger [threat 3] has it, in a deep pool.
        rumour: Something is ticking under the water at <where>.
      secrets:
      - at: near
        text: A drowned carpenter builds a coffin <spot>. Only duty holds the crew back. They have voted to drown Sayle as soon as he dismisses them.
        out: Dismissed, the crew show their vote, and reach for Sayle. They would not harm those who freed them. Stand in front of him, or stand clear?
        when: after
        end: If shielded, Sayle lives, and never washes again. Otherwise he goes down with his ship at last.
        rumour: The ship’s carpenter is making something at <where>, to measure.
      steps:
      - text: The tide rises knee deep everywhere. The crew carry their pump further in.
        move: {crew: far}
      - text: It is waist deep, and a stray shark [threat 3] finds the party. Sayle drags his sandbags to a new spot.
        move: {sayle: side}
      - text: It is neck deep. The crew gather round their captain, bringing their sharks.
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
      - If the order is given, the sea goes out, leaving fish. The bosun’s chart leads to a cargo of silver [worth 4].
      - If not, the charts show a new bay, and the pumping can be heard on still nights.
    - titles: [Wait for Me, Jory Comes Home, The Promise on the Quay]
      avoid: [ashlands, bathhouse, caravanserai, desert, glacier, library, lighthouse, marsh, mint, mountain-pass, observatory, playhouse, sea-caves, skerries, watermill]
      shape: hunter
      opening: Ysolt promised to wait for Jory, who drowned twelve years ago. She has since married. Now he has come to fetch her below, and she has fled here, away from the water. He cannot be killed, and thinks that he left last week. At dawn he will see how long it has been.
      hook: A man with three children and a boathook begs for help. His wife’s first sweetheart has come out of the sea for her, and she has run in here to draw him off. He offers his fishing boat. Somewhere ahead, someone is singing, with water in his throat.
      rule: Jory mistakes whoever wears the promise ring for Ysolt, and walks to them, stepping out of any water on the way.
      rulings:
      - Dropped, or put on an animal, it returns to Ysolt’s finger.
      - A line of sand, flour or ash stops him for one round.
      - He leads the wearer gently towards water. Anyone who interferes is a rival.
      tick: when Jory takes the wearer’s hand
      solution:
      - The party gets past the groomsmen and Jory, and finds Ysolt at <at far>.
      - They take turns to wear her ring and run, while others find the almanacs and the brother.
      - They hold one room until dawn, then object at another wedding.
      showdown:
        begins: 'The party picks a room in which to sit out the night. Jory comes three times: through a puddle, a drip from above, and somebody’s tears.'
        each-round: Jory pulls the ring’s wearer towards that water, reaching it in three rounds. He touches rivals, and the groomsmen net them. One round of unhindered mopping ends a visit.
        won: Keep the wearer through all three visits, and dawn comes. Jory sees Ysolt’s grey hair, and gives back her promise.
        lost: He takes whoever wears the ring below, for good.
        after: The sea has paid for a wedding. Its parson [threat 4] rises at <at hub>, and holds Ysolt’s husband under, to marry him to a drowned bridesmaid. The wedding stops if Ysolt gets there to object.
      pieces:
        jory:
          who: Jory
          at: hub
          look: A handsome drowned boy of twenty, with a bouquet of kelp.
          text: He sings <spot>, casting about.
          wants: his wedding day
          manner: Is gentle with the ring’s wearer, and drowns rivals. He laughs off talk of years.
          threat: {rank: 5}
          special: His touch fills the lungs [harm 3 endure].
        ysolt:
          who: Ysolt
          at: far
          look: A greying woman, with water running from one finger.
          text: She stands <spot>, in a ring of flour.
          wants: to go home to her children
          manner: Explains the ring, and lends it unwillingly. She knows that dawn will end it, and where her almanacs and Jory’s brother are.
          threat: {rank: 1}
        mates:
          who: the groomsmen
          at: near
          look: Four drowned fishermen with wet buttonholes, carrying a net.
          text: They are filling puddles <spot>, from their boots.
          wants: a bride, any bride
          manner: Spread water for Jory, and net whoever has the ring. They can be killed.
          threat: {rank: 2, number: 4}
      uses:
      - Two sacks of dry sand lie <spot>, enough for four lines.
      - A water butt stands <spot>, brim full. Jory can step out of it, unless it is tipped or covered.
      - A keg of wedding rum [worth 2] lies <spot>, in the arms of a giant crab [threat 3].
      levers:
      - at: deep
        text: Twelve almanacs lie <nook>, with every day crossed off by Ysolt. Shown them, the groomsmen go to look for their widows.
        snag: The pages turn to pulp if splashed, and the groomsmen throw water.
        rumour: She brought a bundle of old books, and dropped it at <where>.
      - at: side
        text: Jory’s little brother hides <spot>, bald now. Brought along, he so puzzles Jory that one of the three visits is wasted.
        snag: He is terrified, and must be dragged or made drunk.
        rumour: A bald man at <where> has Jory’s ears.
      secrets:
      - at: side
        text: Ysolt’s eldest hides <spot>, a girl of eleven with webbed fingers. She is Jory’s, and means to follow him.
        out: As Jory turns to go, Ysolt’s eldest shows him her webbed hands. She is his, and wants to follow. Ysolt screams. Catch the girl, or let her go?
        when: after
        end: If the girl goes, she visits at spring tides, and is happy. If she is held, she never forgives it.
        rumour: One of the children has followed, as far as <where>.
      steps:
      - text: Jory steps out of a puddle beside Ysolt, or whoever has her ring, and begins a long courting song.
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
      - If he takes the ring’s wearer, two voices sing off the quay at every spring tide.
    - titles: [Shore Leave, The Undertow Comes Ashore, One Look at the Apples]
      avoid: [ashlands, bathhouse, caravanserai, catacombs, desert, glacier, hollow-tree, hulk, kilns, library, lighthouse, mint, mountain-pass, observatory, playhouse, saltmine, sea-caves, skerries]
      shape: escort
      opening: Sixty of the drowned have slipped away from the sea to smell apples once more, so that they can die properly. The nearest tree is here, a prize specimen guarded by cider men. The Undertow has come to drag the drowned back, with everyone who has touched them.
      hook: A drowned grandmother takes your hand before you can stop her. There, she says, now the Undertow wants you too. Get her sixty to the apple tree in there, and no water will ever close over you. Behind you, the puddles have started to run backwards.
      rule: The Undertow grabs the nearest thing in a knitted cap, drags it away, and comes back for more.
      rulings:
      - The drowned have taken theirs off, and lend them. Capping an unwilling head counts as an attack.
      - A decoy must be person-sized, and buys one round or time to leave a location. Several together count as one.
      - With nobody in a cap, she takes one of the party.
      tick: when the Undertow drags off one of the party
      solution:
      - The party borrows caps at <at door>, scouts ahead, and tries them on the Undertow.
      - They fight or bribe the cider men, and doctor the tide table.
      - They march sixty slow people to the tree, then race the Undertow for a child.
      showdown:
        begins: When the party gives the word, the drowned shuffle from <at door> towards <at deep>. The Undertow flows after them.
        each-round: 'She takes a capped decoy, or else one of the party and ten drowned. Each room adds the next trouble: the cider men, their bull, then a distracting daisy.'
        won: Bring at least half of the drowned to the apple tree. One sniff frees each of them.
        lost: The sea takes back all sixty, for ever, and whichever of the party was hindmost.
        after: The Undertow will not leave with nothing. A cider man’s daughter has tried on a cap, and is being dragged from <at hub> to <at door>. Three rip currents [threat 2] trip pursuers. Get the cap onto something else.
      pieces:
        drowned:
          who: the drowned
          at: door
          look: Sixty dripping people, clutching knitted caps.
          text: Grandmother Teague counts them <spot>.
          wants: to smell apples
          manner: Explain the caps, and wait for the party’s word. They stop to stare at any flower.
        tow:
          who: the Undertow
          at: far
          look: A long grey woman who flows along the ground, all arms.
          text: She is feeling about <spot>.
          wants: her sixty
          manner: Never speaks, and goes for ankles. She cannot be hurt, but respects tide tables.
          threat: {rank: 5}
          special: She drags a victim one path away, drowning [harm 2 endure].
        men:
          who: the cider men
          at: hub
          look: Five red-faced men with scythes, and a bull on a chain.
          text: They whet their scythes <spot>.
          wants: no salt near their tree
          manner: Attack the drowned, whose dripping kills roots. They will not sell the apple, and it loses its scent if picked.
          threat: {rank: 2, number: 5}
          special: They loose the bull [threat 3].
      things:
      - at: deep
        text: An old apple tree stands <spot>, in a tub, with one apple at the top. Somebody must climb the rotten branches to bend it down [harm 2 dodge].
        rumour: There is a smell of autumn at <where>.
      uses:
      - Six scarecrows are stacked <spot>, bareheaded.
      - A statue stands <spot>. With a cap on, it is so heavy that it buys two rounds.
      - An ogre [threat 4] sleeps <spot>, on a bag of tolls [worth 3]. His head is about cap size.
      levers:
      - at: side
        text: A harbourmaster’s tide table lies <nook>. With a false ebb pencilled in, it makes the Undertow start two rooms late.
        snag: She reads it only while she is holding whoever shows it.
        rumour: A harbourmaster dropped his little book at <where>.
      - at: near
        text: A stone jar of very old cider lies <nook>. It would buy off the cider men, though not their bull.
        snag: The drowned smell it, and mob whoever carries it [harm 1 endure].
        rumour: Somebody has hidden a drink at <where>.
      secrets:
      - at: side
        text: A living pilot shivers <spot>. The sea must have its number, he says. If it loses these sixty, it will sink tomorrow’s ferry.
        out: Teague is last. She admits that the sea will take sixty from tomorrow’s ferry, unless she goes back to nag it for ever. Let her sniff, or send her back?
        when: after
        end: If Teague rests, the party has until morning to stop a ferry. If not, the sea is sulky but safe.
        rumour: A pilot at <where> is begging people not to sail.
      steps:
      - text: The Undertow finds the trail, and tries the party’s ankles.
        move: {tow: near}
      - text: The cider men go hunting with their bull, and loose it at anyone wet.
        move: {men: far}
      - text: The cider men run to guard their tree. The Undertow drags off ten of the drowned.
        move: {men: deep, tow: drowned}
      - text: The drowned are dragged back, with everyone who has touched them.
        move: {drowned: gone, tow: gone}
      gate:
        text: A bank of quicklime has been laid across this way. It burns anything wet [harm 2 endure].
        ways: Shovel a path, lay boards, or have the Undertow drag something through it.
      wandering:
      - A rip current [threat 2], the Undertow’s pup, worries at somebody’s boot.
      - A drowned child has wandered off after a moth, and put her cap back on.
      - A wrecker [threat 3] recognises some of the drowned, and wants them silenced.
      errands:
      - goal: the apple loft
        lead: A wasp flies out, drunk.
        text: Twelve wrinkled apples lie <spot>, under a wasps’ nest [threat 2]. Each releases five of the drowned, wherever they are.
      - goal: the moon in a bucket
        lead: A silvery light slops about within.
        text: A bucket stands <spot> with the moon’s reflection in it, guarded by a mad hare [threat 2]. The Undertow must follow wherever it is carried, until it spills.
      ends:
      - Those who smell the apple sigh away, leaving one small heap of rings [worth 3]. The party can never drown.
      - If they are taken, the party wakes on a beach, and had better keep away from water.
