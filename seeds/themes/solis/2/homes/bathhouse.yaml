frames:
  bathhouse:
    homes:
    - trouble: quarantine
      titles: [Returned with Thanks, What Went Down the Drain, You Left This Behind]
      shape: escort
      centrepiece: Great Drain
      opening: For three centuries this hammam has washed away the city’s illnesses. Now they have climbed from the drain as one creature, the Leavings, which is conscientiously returning each to its owner’s heirs. It has six thousand to deliver, and goes out tonight. Old Hanife could wash it away, if someone got her to it.
      hook: A damp parcel arrives with your name on it. Inside is your great-grandfather’s cough. The note says, “Left at the baths. More to follow.” At the hammam, guards are letting anyone in and nobody out. The bathkeeper shouts from a window that she will pay whoever stops the deliveries.
      rule: Whoever is hit by one of the labelled grey parcels has its illness, until rinsed.
      rulings:
      - Every room has parcels to throw [harm 0 dodge], and a tap. Rinsing takes a round.
      - Gout stops walking, Palsy drops whatever is held, and Sneezes prevent speech.
      - The Leavings shakes off any parcel after a round. Hanife is immune.
      tick: whenever anyone tries to leave
      solution:
      - The party picks up Hanife, at <at door>, and is armed with parcels by Nesrin, at <at near>.
      - They carry her past the Fumigators, from <at hub>, to fetch her soap at <at far>, or the house rules at <at side>.
      - They corner the Leavings, which starts at <at deep>, then hunt a hatched plague.
      showdown:
        begins: Wherever Hanife meets the Leavings with her soap or the house rules, it backs against a wall. The Fumigators arrive next round.
        each-round: The Leavings throws Palsy at Hanife’s bearer, then shakes somebody’s hand. The Fumigators attack whoever looks illest.
        won: One person holds Hanife up for three rounds, to scrub or read. Another keeps hitting the Leavings with Gout, or it sidles out of reach.
        lost: It dives down a plughole, and comes up beside Nesrin.
        after: One parcel has hatched. The Great Plague [threat 3] hides in a patient at <at near>, and makes him fight. Whenever its host is rinsed, it jumps to the nearest person. Make that Hanife, and it dies of her.
      pieces:
        leavings:
          who: the Leavings
          at: deep
          look: A tall, stooping figure of grey suds and hair, with a postbag.
          text: It stands <spot>, tying up parcels.
          wants: everything returned to its owner
          manner: Politely asks each visitor’s surname, and insists on shaking hands. It attacks those who refuse delivery. It takes instruction only from Hanife.
          threat: {rank: 5}
          special: Its handshake gives you whatever killed your grandfather [harm 3 endure].
        hanife:
          who: Old Hanife
          at: door
          look: A tiny old woman with enormous forearms, soaking her feet.
          text: She sits <spot>, with a bucket and mitt.
          wants: one really dirty customer
          manner: Agrees at once, but must be carried, and wants her black soap. She loudly criticises every neck she passes, unless given something to scrub.
        fumigators:
          who: the Fumigators
          at: hub
          look: Five figures in waxed coats and beaked masks, carrying firepots.
          text: They are <spot>, stacking brushwood.
          wants: to burn the baths, with everyone inside
          manner: Attack anyone who looks ill, and arrest Hanife as a carrier. They run for a tap if they catch anything. They would wait for someone dressed as a doctor.
          threat: {rank: 2, number: 5, armour: 1}
          special: A thrown firepot burns everyone close [harm 2 dodge].
        nesrin:
          who: Bathkeeper Nesrin
          at: near
          look: A woman with rolled sleeves, rinsing a row of groaning bathers.
          wants: the Leavings kept off the streets
          manner: Explains the parcels, and where the soap and the house rules are. She will not leave her patients, and changes the subject if asked where the drain goes.
          threat: {rank: 1}
      uses:
      - A laundry sling and a basket of Gout stand <spot>. The sling throws a parcel the length of any room.
      - A wrestler [threat 3] stands <spot>, gripping a stolen jewel case [worth 3]. Nothing but Palsy has ever loosened his hold.
      - A doctor’s gown hangs <spot>, over a rare parcel marked Sleeping Sickness. Whoever that hits sleeps until rinsed.
      levers:
      - at: far
        text: A cake of black soap lies <nook>. With it, Hanife can wash the Leavings away to nothing. It has never been touched kindly.
        snag: A scalding pipe has burst over it [harm 2 endure]. Its smell brings the Fumigators.
        rumour: The only soap that Hanife respects was left at <where>.
      - at: side
        text: The house rules stand <spot>, on a marble slab. Rule Twelve accepts no responsibility for lost property. If Hanife reads it out, the Leavings resigns.
        snag: The slab takes two to carry. Twelve is hidden under a mat of biting drain hair [threat 3].
        rumour: An attendant took down the rules for cleaning, and left them at <where>.
      secrets:
      - at: near
        text: Nesrin has hidden a drain plan <nook>. The drain leaks into the poor quarter’s well. Whatever goes back down it, they will drink.
        out: The postbag is left, addressed to the rich, who have doctors. A voice from the plughole says that the drain feeds the poor quarter’s well. Tip the bag down, or deliver it?
        when: after
        end: If the illnesses go down the drain, the poor quarter sickens unless its well is closed. If they are delivered, the rich suffer, and build a sewer.
        rumour: The bathkeeper paid a ditch-digger at <where> to forget what he had measured.
      steps:
      - text: Every plughole sighs, and a wet voice reads out the party’s surnames. A parcel of fever drops on each [harm 1 endure].
      - text: The Fumigators go to arrest Hanife, and attack anyone with her. The Leavings shoulders its bag, and starts its round.
        move: {fumigators: hanife, leavings: hub}
      - text: The Leavings delivers to Nesrin’s patients. The Fumigators fall back to the way out, and set fire to it [harm 2 dodge].
        move: {leavings: nesrin, fumigators: door}
      - text: The baths burn, with Nesrin inside. The Leavings walks out through the flames, and every old plague goes home to its family.
        move: {leavings: gone, nesrin: gone}
      gate:
        text: Undelivered parcels are stacked to the roof here, wobbling. Several are marked Plague [harm 3 endure].
        ways: Hose them away, topple them from afar and cross on benches, or let Hanife clear a lane.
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
      opening: These baths have grown too good at their work. The hot spring has washed the names and colour off a bridal party, and is starting on their outlines. By evening nothing will be left. The spring must be plugged, or given something that will never come clean.
      hook: The bride went into the baths yesterday with twelve friends, and the wedding is tonight. Her mother went to the door, and came back with no freckles and no idea of her own name. The groom’s family will pay for thirteen women, in any condition. The doorstep is whiter than snow.
      rule: Scrub anything here, and one quality that you name washes off, until it is dirtied.
      rulings:
      - Sponges lie everywhere. Scrubbing takes a round, or a hit on an enemy.
      - Weight, hardness, sharpness, colour, noise, venom and temper wash off. Only the spring and its Towels can take more.
      - Dirt cannot restore what the spring took. The Towels and Tahsin cannot be scrubbed.
      tick: whenever the party makes a great mess
      solution:
      - The party learns what washes off, and finds the plug at <at near>. The Towels, from <at hub>, hunt whoever is dirtiest.
      - They reach Dursun, at <at side>, and with his help shift the plug, or the hermit at <at far>.
      - They stop the spring, at <at deep>, then scrub a city’s temper off Dursun.
      showdown:
        begins: When the party brings the plug or Tahsin to the brink, at <at deep>, the water rears up. The Towels arrive next round, wringing themselves.
        each-round: The spring lashes one bearer [harm 2 dodge]. Two Towels drag at another, and the rest scrub the dirtiest bystander.
        won: Two people hold the plug or Tahsin in the spring for three rounds. A third throws soot, to distract the Towels and make the plug heavy.
        lost: The spring spits everyone into the next room, burden and all, minus their eyebrows.
        after: Whatever else the baths washed off comes back, to the wrong owners. Dursun gets a whole city’s temper [threat 4], and storms to <at side> to burst the boiler [harm 2 dodge]. Hold him down, and use the last wet sponge.
      pieces:
        bride:
          who: the bridal party
          at: deep
          look: Thirteen women, clear as glass, sitting round a fountain of scalding white water.
          text: The spring bursts up <spot>, and lashes anyone who comes close [harm 2 dodge].
          wants: to remember what they came for
          manner: Are pleasant and blank, and too faint to be led or carried. The one with a trace of henna is Feride, the bride. She alone seems happy.
          threat: {rank: 0, number: 13}
        towels:
          who: the Towels
          at: hub
          look: Five tall figures of twisted white towelling, holding sponges.
          text: They are <spot>, scrubbing the pattern off the tiles.
          wants: no marks on anything
          manner: Attack the dirtiest person in sight, and ignore the freshly washed. Thrown dirt takes one of them out of a fight for a round.
          threat: {rank: 3, number: 5}
          special: A hit scrubs off the victim’s strength, until they are dirtied.
        dursun:
          who: Stoker Dursun
          at: side
          look: A man black with soot, except for one clean, transparent arm.
          text: He is barricaded <spot>, behind sacks of ash.
          wants: his arm back
          manner: Throws ash first, then explains scrubbing, the plug and the hermit. He gives everyone soot, and comes along if somebody dirtier walks in front.
          threat: {rank: 1}
        hermit:
          who: Hermit Tahsin
          at: far
          look: A heap of dirt with two bright eyes. Grass grows on his shoulders.
          text: He sits <spot>, preaching against soap.
          wants: to stay unwashed, as he has for sixty years
          manner: Refuses all pleas, and hits anyone holding a sponge. He comes only if Dursun, to his face, claims to be the dirtier man.
          threat: {rank: 3, armour: 2}
      uses:
      - An iron strongbox [worth 3] is bolted down <spot>, with a cobra [threat 2] inside. Hardness washes off, and so does venom.
      - A marble bench floats against the ceiling <spot>, washed weightless. Thrown dirt drops it [harm 3 dodge].
      - A guard dog [threat 2] is chained <spot>, washed invisible. Dirt reveals it. With its temper scrubbed off, it follows the party.
      levers:
      - at: near
        text: The builders’ lead plug stands <spot>, and weighs two tons. Set in the spring at <at deep>, it stops the water for good.
        snag: It moves only while weightless, and holds only when heavy. No dirt but Dursun’s soot survives that water.
        rumour: The builders left a way to turn the spring off, at <where>.
      - at: far
        text: Hermit Tahsin will never come clean. Seated in the spring at <at deep>, he keeps it busy for life, and the baths stay open.
        snag: The Towels smell him at once, and come for him and his escort. He leaves a trail, and cannot be hurried.
        rumour: A holy man came to denounce the baths, and can be smelled from outside <where>.
      secrets:
      - at: hub
        text: Feride’s letter lies <nook>. She begged the spring to wash off her name, because it is on a marriage contract that she never wanted.
        out: By the spring, Feride begs the party to wait until her name is gone, and her forced marriage with it. Her twelve friends would lose theirs too. Act now, or wait?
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
      - A thief [threat 2], who has scrubbed off his visibility, goes for a purse. His footprints show.
      - A jet of white water crosses the way, and takes the skin with the dirt [harm 2 endure].
      errands:
      - goal: the indelible ink
        lead: One black thumbprint on the way in has defeated all scrubbing.
        text: A judge’s inkpot lies <nook>, besieged by two Towels [threat 3]. Nothing written with it washes off. A name inked on someone’s skin restores that one person, and it need not be their old name.
      - goal: the cold main
        lead: The pipes that run this way are beaded with frost.
        text: A great tap stands <spot>, in an icy pool with a crocodile [threat 3]. Turned on, it cools the spring to lukewarm for the evening, so that it scalds nobody.
      ends:
      - If the spring is stopped or kept busy, every freckle comes back, and the groom’s family pays [worth 3] on delivery of the bride.
      - If it overflows, the city is spotless by morning, and nobody knows what it was called.
