frames:
  bathhouse:
    homes:
    - trouble: quarantine
      titles: [Returned with Thanks, What Went Down the Drain, You Left This Behind]
      shape: escort
      centrepiece: Great Drain
      opening: For three centuries this hammam has washed away the city’s illnesses. Now they have climbed from the drain as one creature, the Leavings, which is conscientiously returning each to its owner’s heirs. It has six thousand to deliver, and goes out tonight. Old Hanife could wash it away, if someone brought it to her tub.
      hook: A damp parcel arrives with your name on it. Inside is your great-grandfather’s cough. The note says, “Left at the baths. More to follow.” At the hammam, guards are letting anyone in and nobody out. The bathkeeper shouts from a window that she will pay whoever stops the deliveries.
      rule: Whoever is hit by one of the labelled grey parcels has its illness, until rinsed.
      rulings:
      - Every room has parcels to throw [harm 0 dodge], and a tap. Rinsing takes a round.
      - Gout stops the victim walking, Palsy makes them drop things, and Sneezes stop them speaking.
      - The Leavings suffers each illness just once, for a round. Hanife is immune.
      tick: whenever anyone tries to leave
      solution:
      - The party meets Hanife, at <at door>, and is armed with parcels by Nesrin, at <at near>.
      - They dodge the Fumigators, read the house rules at <at side>, and flood the oil store at <at far>.
      - They bring the Leavings from <at deep> to its bath, then hunt a hatched plague.
      showdown:
        begins: The Leavings sets out from <at deep> when it is persuaded to bathe, or when somebody runs off with its postbag. The Fumigators hear it coming.
        each-round: The party crosses one room, under toppling parcels of fever [harm 1 endure]. The Fumigators attack until beaten. If the Leavings is chasing its postbag, it shakes hands with the hindmost.
        won: Get the Leavings into Hanife’s tub, at <at door>. She does the rest, and it dissolves with a sigh. It has never been touched kindly.
        lost: The Leavings panics, and dives down a plughole. It comes up beside Nesrin, who dies of its handshake. Then it goes back to <at deep> to repack.
        after: One parcel has hatched. The Great Plague [threat 3] possesses a patient at <at near>, and makes him fight. Rinsed out, it jumps to the nearest person. Get it to <at door> and into Hanife, whom no illness survives.
      pieces:
        leavings:
          who: the Leavings
          at: deep
          look: A tall, stooping figure of grey suds and hair, with a postbag.
          text: It stands <spot>, tying up parcels.
          wants: everything returned to its owner
          manner: Politely asks each visitor’s surname, and insists on shaking hands. It attacks those who refuse delivery, and chases anyone who takes its postbag. It believes that the house rules require all this.
          threat: {rank: 5}
          special: Its handshake gives you whatever killed your grandfather [harm 3 endure].
        hanife:
          who: Old Hanife
          at: door
          look: A tiny old woman with enormous forearms, soaking her feet.
          text: She sits <spot>, beside a great stone tub.
          wants: one really dirty customer
          manner: Will wash anything brought to her, but goes to nobody. She loudly criticises every neck.
        fumigators:
          who: the Fumigators
          at: hub
          look: Five figures in waxed coats and beaked masks, carrying firepots.
          text: They are <spot>, stacking brushwood.
          wants: to burn the baths, with everyone inside
          manner: Attack anyone who looks ill. Hit by a parcel, they lose a round rinsing. They obey one order from anybody dressed as a doctor.
          threat: {rank: 2, number: 5, armour: 1}
          special: A thrown firepot burns everyone close [harm 2 dodge].
        nesrin:
          who: Bathkeeper Nesrin
          at: near
          look: A woman with rolled sleeves, rinsing a row of groaning bathers.
          wants: the Leavings kept off the streets
          manner: Explains the parcels, and where the oil and the house rules are. She will not leave her patients, and changes the subject if asked where the drain goes.
          threat: {rank: 1}
      uses:
      - A laundry sling and a basket of Gout stand <spot>. The sling throws a parcel the length of any room.
      - A wrestler [threat 3] stands <spot>, gripping a stolen jewel case [worth 3]. Nothing but Palsy has ever loosened his hold.
      - A doctor’s gown hangs <spot>, over a rare parcel marked Sleeping Sickness. Whoever that hits sleeps until rinsed.
      levers:
      - at: far
        text: The Fumigators’ oil is stored <spot>. If it is flooded, they have no firepots to throw, and cannot burn the baths.
        snag: The nearest tap is scalding [harm 2 endure], and the steam brings the Fumigators.
        rumour: Men in beaks have been rolling barrels to <where>.
      - at: side
        text: The house rules are carved <spot>. Rule Twelve accepts no responsibility for lost property. Anyone who quotes it can persuade the Leavings to resign, and bathe.
        snag: Rule Twelve is hidden under a mat of biting drain hair [threat 3].
        rumour: Nobody has ever read to the end of the rules at <where>.
      secrets:
      - at: near
        text: Nesrin has hidden a drain plan <nook>. The drain leaks into the poor quarter’s well. Whatever goes back down it, they will drink.
        out: The postbag is left, addressed to the rich, who have doctors. A voice from the plughole says that the drain feeds the poor quarter’s well. Tip the bag down, or deliver it?
        when: after
        end: If the illnesses go down the drain, the poor quarter sickens unless its well is closed. If they are delivered, the rich suffer, and build a sewer.
        rumour: The bathkeeper paid a ditch-digger at <where> to forget what he had measured.
      steps:
      - text: Every plughole sighs, and a wet voice reads out the party’s surnames. A parcel of fever drops on each [harm 1 endure].
      - text: The Fumigators go to arrest Hanife, think better of it, and attack anyone else in sight.
        move: {fumigators: hanife}
      - text: The Fumigators go to smoke out Nesrin’s patients. The fumes reach every room [harm 1 endure].
        move: {fumigators: nesrin}
      - text: The baths burn, with Nesrin inside. The Leavings walks out through the flames, and every old plague goes home to its family.
        move: {leavings: gone, nesrin: gone}
      gate:
        text: Undelivered parcels are stacked to the roof here, wobbling. Several are marked Plague [harm 3 endure].
        ways: Hose them away, topple them from afar, or cross on benches.
      wandering:
      - A cough [threat 1] has got out of its parcel, and scuttles for the nearest mouth.
      - Three feverish bathers [threat 2] want the party’s clothes, to get past the guards.
      - A grating bursts, and sprays three centuries of boils across the way [harm 1 endure].
      errands:
      - goal: the bathers’ register
        lead: Wet, grey footprints go in and out, many times.
        text: The register lies <nook>, guarded by a heap of living bandages [threat 3]. The Leavings takes all its addresses from it, and will carry its whole bag wherever a new entry says.
      - goal: the old sluice
        lead: A draught from beyond smells of the sea.
        text: A rusted sluice stands <spot>, under scalding drips [harm 2 endure]. Forced open, it sends the drain out to sea, clear of every well in the city.
      ends:
      - If the Leavings is stopped, Nesrin pays the year’s tips [worth 3], and will wash any one thing out of each rescuer’s life.
      - If it gets out, it finishes by spring, and leaves a card asking whether the service was satisfactory.
    - trouble: wedding
      titles: [Spotless, The Bride Washes Off, Cleaner Than Clean]
      shape: place
      centrepiece: Navel Stone
      opening: These baths have grown too good at their work. The hot spring has washed the colour off a bridal party, and is starting on their names and outlines. By evening nothing will be left. The builders left a plug beside the spring, but it weighs two tons.
      hook: The bride went into the baths yesterday with twelve friends, and the wedding is tonight. Her mother went to the door, and came back with no freckles and no idea of her own name. The groom’s family will pay for thirteen women, in any condition. The doorstep is whiter than snow.
      rule: Scrub anything here, and one quality that you name washes off, until it is dirtied.
      rulings:
      - Sponges lie everywhere. Scrubbing takes a round, and an attack roll against an enemy.
      - Weight, hardness, sharpness, colour, noise, venom and temper wash off. Only the spring and its Towels can take more.
      - Dirt cannot restore what the spring took. Scrubbing never changes the Towels or Tahsin.
      tick: whenever the party makes a great mess
      solution:
      - The party learns what washes off, and studies the mosaic at <at near>. The Towels, from <at hub>, hunt whoever is dirtiest.
      - They reach Dursun, at <at side>, and with his help win over the hermit at <at far>.
      - They plug the spring, at <at deep>, then scrub a city’s temper off Dursun.
      showdown:
        begins: When anyone touches the lead plug, at <at deep>, the spring rears up. The Towels arrive, wringing themselves.
        each-round: The spring lashes whoever is nearest [harm 2 dodge], and the Towels attack the dirtiest. A weightless plug just bobs on the jet.
        won: Plug the spring. The answer is to scrub the weight off the plug, float it over the jet, and then dirty it, so that it drops.
        lost: The spring rinses Feride away for good, and washes the name off whoever fell first. It spits the party into the next room. Twelve women are left.
        after: What the baths washed off comes back, to the wrong owners. Dursun gets a whole city’s temper, becoming a brute [threat 4]. He smashes steam pipes at <at side> [harm 2 dodge]. Two people must hold him while another scrubs the temper off.
      pieces:
        bride:
          who: the bridal party
          at: deep
          look: Thirteen women, clear as glass, sitting round a fountain of scalding white water.
          text: The two-ton lead plug stands <spot>. The water lashes anyone who comes close [harm 2 dodge].
          wants: to remember what they came for
          manner: Are pleasant and vague, and too faint to be led or carried. The one with a trace of henna is Feride, the bride. She alone seems happy.
          threat: {rank: 0, number: 13}
        towels:
          who: the Towels
          at: hub
          look: Five tall figures of twisted white towelling, holding sponges.
          text: They are <spot>, scrubbing the pattern off the tiles.
          wants: no marks on anything
          manner: Attack the dirtiest person in sight, however clean. Thrown dirt distracts each Towel once, for a round.
          threat: {rank: 3, number: 5}
          special: Whoever they hit is too weak to lift a weapon, until dirtied.
        dursun:
          who: Stoker Dursun
          at: side
          look: A man black with soot, except for one clean, transparent arm.
          text: He is barricaded <spot>, behind sacks of ash.
          wants: his arm back
          manner: Throws ash first, then explains scrubbing, and mentions the mosaic and the hermit. He gives everyone soot, and comes along if somebody dirtier walks in front.
          threat: {rank: 1}
        hermit:
          who: Hermit Tahsin
          at: far
          look: A heap of dirt with two bright eyes. Grass grows on his shoulders.
          text: He sits <spot>, preaching against soap.
          wants: to stay unwashed, as he has for sixty years
          manner: Refuses all pleas, and hits anyone holding a sponge. He cannot resist a challenge to his filth.
          threat: {rank: 3, armour: 2}
      uses:
      - An iron strongbox [worth 3] is bolted down <spot>, with a cobra [threat 2] inside. Hardness washes off, and so does venom.
      - A marble bench floats against the ceiling <spot>, washed weightless. Thrown dirt drops it [harm 3 dodge].
      - A guard dog [threat 2] is chained <spot>, washed invisible. Dirt reveals it. With its temper scrubbed off, it follows the party.
      levers:
      - at: near
        text: A builders’ mosaic lies <spot>. It shows a man sponging the plug, a child carrying it on one finger, and a sweep throwing soot at it.
        snag: The Towels have scrubbed it blank. Dirt restores it, but the mess brings two of them.
        rumour: The builders left instructions for the plug at <where>.
      - at: far
        text: Tahsin will never come clean. If he agrees to stand up to the Towels, they scrub at him all evening, and miss the showdown.
        snag: He agrees only if Dursun, or someone as filthy, claims to be the dirtier man.
        rumour: A holy man came to denounce the baths, and can be smelled from outside <where>.
      secrets:
      - at: hub
        text: Feride’s letter lies <nook>. She begged the spring to wash off her name, because it is on a marriage contract that she never wanted.
        out: Feride begs the party to wait one minute, until her name is gone, and her forced marriage with it. Her twelve friends would lose theirs too. Act now, or wait?
        when: before
        end: If the names return, Feride is married tonight, unless the party smuggles her out and forfeits the fee. If not, thirteen strangers walk out, free and homeless.
        rumour: The bride was crying at <where>, and not in the usual way.
      steps:
      - text: White water wells up through every floor. It scalds the party’s feet [harm 1 endure], and washes the ink from their papers.
      - text: The Towels break down Dursun’s barricade, and scrub him and anyone with him.
        move: {towels: dursun}
      - text: The Towels return to the spring, to finish the bridal party. Only the women’s eyes can still be seen.
        move: {towels: deep}
      - text: The bridal party is rinsed away. The spring overflows into the street, and starts on the city.
        move: {bride: gone}
      gate:
        text: The floor here has had its hardness washed off. It looks perfect, over a twenty-foot drop [harm 2 dodge].
        ways: Throw dirt on it, scrub off your weight and drift over, or climb along the pipes.
      wandering:
      - A sponge as big as a sheep [threat 2] tries to wipe off somebody’s face.
      - A thief [threat 2], who has scrubbed off all his colour, goes for a purse. His footprints show.
      - A jet of white water crosses the way, and takes the skin with the dirt [harm 2 endure].
      errands:
      - goal: the indelible ink
        lead: One black thumbprint on the way in has defeated all scrubbing.
        text: A judge’s inkpot lies <nook>, besieged by two Towels [threat 3]. Nothing written with it washes off. A name inked on someone’s skin restores that one person, and it need not be their old name.
      - goal: the cold main
        lead: The pipes that run this way are beaded with frost.
        text: A great tap stands <spot>, in an icy pool with a crocodile [threat 3]. Turned on, it cools the spring to lukewarm for the evening, so that it scalds nobody.
      ends:
      - If the spring is plugged, every freckle comes back, and the groom’s family pays [worth 3] on delivery of the bride.
      - If it overflows, the city is spotless by morning, and nobody knows what it was called.
