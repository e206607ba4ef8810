troubles:
  giants:
    about: Giants, and the small people in their way.
    signs:
    - A shirt button lies <spot>, and has been laid for dinner for six.
    - One red hair is coiled <nook>, strong enough to moor a ship.
    - Someone has pitched camp <spot>, in a mitten.
    - A single crumb sits <spot>. Mice have opened a mine in it.
    - Stowed <nook> is a milk tooth, as heavy as an anvil.
    - A teardrop stands <spot>, waist high, with a moth swimming in it.
    - A dressmaker’s pin lies <spot>, and would do for a lance.
    - A real pony cart is parked <spot>, with a string tied on for pulling.
    - Somebody has hidden a nail paring <nook>, and begun making it a hilt.
    - A flea like a terrier crouches <spot>, considering whether you are worth it.
    - One grain of giant’s pepper waits <nook>, labelled IN CASE OF SWALLOWING.
    - A tailor sits <spot>, deafened for life by a whispered good morning.
    - Upturned <spot> is a thimble. Something inside is asking to be let out.
    - A bean rests <nook>, chained shut.
    - The sheep standing <spot> has been used to apply face powder.
    - Folded <nook> is one corner of a shopping list, reading “cows (pinch)”.
    spread:
    - A giant’s pocket was emptied over this place during the business with <foe>, and the small change alone is worth the trip.
    - Something huge sat down beside this place to think about <want>, and cracked open parts that had been shut for years.
    - This place has been picked up, shaken and put back nearly right, by someone looking for <want>.
    - Giant-killers stored their gear here while they studied <foe>, then saw one footprint and went into other trades.
    - A word that a giant said about <foe> took all night to rumble through this place, and nothing has hung straight since.
    - An enormous eye was put to this place on the day that <want> arrived, and several people left with the kettle on.
    wandering:
    - A ball of wool, higher than your head, rolls by and keeps unwinding.
    - A boy leads a cow, looking for anyone with beans.
    - Four porters stagger under one earring, arguing about their shares.
    - A harp runs past on little feet, screaming that it is being stolen.
    plots:
    - titles: [The Dolls’ Tea Party, Baby Wants You, Play Nicely]
      shape: escort
      opening: A giant’s toddler, Gudda, has wandered here and is playing dolls with four real people. She loves them very much, and is about to discover that dolls’ heads come off. She copies whatever she sees. The militia will shoot her once the dolls are out, or sooner if they lose their nerve.
      hook: A man in a baby’s bonnet crawls out of the ditch, and informs you that he is the district magistrate. Four other people are still being played with. He offers a blank pardon, good for any crime, to whoever gets them out. “Do not,” he says, “let her kiss you better.”
      rule: Gudda copies whatever she last saw someone do, on the nearest person or thing, at ten times the strength.
      rulings:
      - She copies once, and then looks round for more. Anyone who keeps quite limp is just a doll.
      tick: whenever Gudda is hurt
      solution:
      - The party begs time from the militia at <at near>, and plays fetch with the puppy.
      - They join Gudda’s tea party, minding their manners very carefully.
      - They walk the dolls out, one of them a bishop with a broken leg.
      showdown:
        begins: When the first doll leaves its place, Gudda’s lip trembles. The puppy comes bounding, and the militia start winding.
        each-round: Gudda copies the most striking thing that anyone did, on the nearest person [harm 3 endure]. A gentle example does no harm. The puppy pounces on runners.
        won: One doll slips away in each round that she spends copying something new; the bishop needs two. Asleep or obedient, she lets two go at once.
        lost: She sees a doll go, and howls. She tucks one of the party under her arm instead, and stamps off to <at far>.
      pieces:
        militia:
          who: the militia
          at: near
          look: Six pale shopkeepers, winding a siege crossbow.
          text: They have a trench <spot>.
          wants: a clear shot
          manner: Explain how Gudda copies. Wait until the third step, unless bullied into longer. Fight anyone who spoils their aim.
          threat: {rank: 2, number: 6, armour: 1}
          special: The siege bow [harm 3 dodge] is slow. Its poisoned bolt would kill Gudda by morning.
        puppy:
          who: the puppy
          at: hub
          look: A puppy the size of a cart horse.
          text: It is <spot>, disembowelling a mattress.
          wants: to play tug
          manner: Pounces on anyone who runs, and shakes them. Fetches anything thrown. Goes wherever Gudda cries.
          threat: {rank: 3, armour: 1}
        gudda:
          who: Gudda
          at: deep
          look: A nine-foot toddler, with jam on her face.
          text: She sits <spot>, pouring pretend tea.
          wants: everybody to sit nicely
          manner: Adds newcomers to the party. Howls and flails if she sees a doll leave. Can be swapped something better.
          threat: {rank: 4}
          special: Her hugs break ribs [harm 3 endure].
        dolls:
          who: the dolls
          at: deep
          look: A bishop, a baker and two soldiers, in bonnets, smiling rigidly.
          text: They are propped in a row before her.
          wants: to be put down
          manner: The bishop has a broken leg, and must be carried. They whisper that she is overdue a nap.
          threat: {rank: 0, number: 4}
      uses:
      - A dressmaker’s dummy stands <spot>. Whatever is done to it in Gudda’s sight, she will do to somebody.
      - A rattle as big as a barrel lies <spot>. Shaking it brings Gudda, and deafens the shaker [harm 1 endure].
      - Building blocks, a ton each, are stacked <spot>. One push topples them [harm 3 dodge], and she loves to see it.
      levers:
      - at: far
        text: Gudda’s comforter, a chewed topsail, lies <spot>. If she sees somebody lie down with it and snore, she does the same.
        snag: Her kitten [threat 3] is asleep in it. She will lie down on whatever is beside her.
        rumour: She dropped her blanket at <where>, and has been cross ever since.
      - at: side
        text: A pair of stilts leans <spot>. Gudda obeys any bigger girl, and would put her dolls away for one.
        snag: It takes a dress, a falsetto and good balance. If the wearer falls, Gudda copies that too [harm 3 dodge].
        rumour: An acrobat ran away from <where>, and left her legs behind.
      secrets:
      - at: door
        text: A luggage label as big as a tray lies <spot>. It says TOO SMALL, PLEASE BE KIND. Gudda was abandoned.
        out: As the last doll gets clear, the militia take aim. Gudda reaches for the party, and says “Mama?” Nobody is coming for her, and she eats a cow a week.
        end: If Gudda lives, she is the party’s. In ten years she will be thirty feet tall, and will still copy them.
        rumour: The magistrate unpinned something from her at <where>, and did not mention it.
      steps:
      - text: Gudda takes her dolls for a walk, by the ankles, to show them to the puppy.
        move: {gudda: hub, dolls: hub}
      - text: She tries a soldier’s head, and it comes off. She goes to look for a new doll, and picks one of the party.
        move: {gudda: far}
      - text: The militia advance and shoot, hitting the puppy. Gudda comes back, and copies them with whatever is to hand.
        move: {militia: hub, gudda: hub}
      - text: She gets overtired. Nobody within reach survives the tantrum.
        move: {dolls: gone, militia: gone}
      gate:
        text: A spinning top, eight feet high, is wandering up and down this way [harm 2 dodge].
        ways: Time a dash, trip it with a rope, or wait two turns for it to fall.
      wandering:
      - A clockwork soldier [threat 3 armour 1], life size, marches through whatever is ahead.
      - A ball comes bouncing through, as heavy as a pig [harm 2 dodge].
      - Two showmen [threat 2] with a net want Gudda alive, and no competition.
      errands:
      - goal: a book of giants’ lullabies
        lead: A page as big as a sail has blown in here.
        text: The book lies open <spot>, and slams on readers [harm 2 dodge]. Its one song, bellowed by three people together, makes Gudda put everything down and suck her thumb.
      - goal: Gudda’s big brother
        lead: A much larger footprint points in, and a smaller one points out.
        text: Her brother, aged six and twenty feet tall [threat 4], is hiding <spot>. He wrote the label, out of jealousy. Scolded properly, he takes her home.
      ends:
      - If the dolls get out, the magistrate signs the pardon [worth 3], and asks that the bonnet never be mentioned.
      - If Gudda is killed, the puppy waits here for her, and eats whoever comes.
    - titles: [A Heart Kept Elsewhere, The Contractor’s Grip, Father Is Tired]
      shape: two-factions
      opening: A giant hid his heart for safety. Contractor Mauk has it here, and squeezes it to keep him digging a canal. The heart is failing. The giant’s daughter Ketterly has come to take it back. Starving farmers have come to stop her, since one more night’s digging would bring them water.
      hook: Two offers reach you at once. An eight-foot girl will move any hill you like, if you get her father’s heart away from the man who is working him to death. A farmer offers all that five provinces have left, if you keep her off until the canal is finished.
      rule: When the heart is squeezed, the giant stamps, and everyone standing falls over. It beats loudly three times first, and all can hear.
      rulings:
      - Those who sit, hang or hold on are safe. Others drop what they carry [harm 1 dodge].
      tick: whenever the heart is squeezed twice in one fight
      solution:
      - The party hears Ketterly at <at near>, and the farmers at <at hub>, mostly sitting down.
      - They choose a daughter or five provinces, or offer both the powder at <at far>.
      - They storm Mauk’s chair or defend it, between one stamp and the next.
      showdown:
        begins: When anyone comes for the heart, Mauk starts squeezing. Whichever side the party refused joins the fight against them.
        each-round: On alternate rounds the heart beats its warning, and the giant stamps. The gangers hit whoever has fallen.
        won: Pull off both Mauk’s gloves, or make him grab the ox heart. Defenders must outlast three stamps. Blowing the ridge ends the quarrel.
        lost: At the fourth stamp the heart falters, and Mauk drops it in fright. Somebody must pump it barehanded [harm 2 endure], or the giant dies.
      pieces:
        ketterly:
          who: Ketterly
          at: near
          look: A girl of eight feet, with a gatepost for a club.
          text: She kneels <spot>, listening to the beat.
          wants: her father’s heart
          manner: Gentle until hindered. Warns of the three beats. Dares not go near Mauk herself, since he squeezes whenever he sees her.
          threat: {rank: 4, armour: 1}
        farmers:
          who: the farmers
          at: hub
          look: A dozen gaunt people with hoes, all sitting down.
          text: They block the way <spot>.
          wants: water by morning
          manner: Ashamed, and immovable. Fight anyone who sides with Ketterly. Know that powder could finish the canal, but dare not fetch it.
          threat: {rank: 1, number: 12}
        mauk:
          who: Contractor Mauk
          at: deep
          look: A neat man in rubber gloves, holding a heart like a pumpkin.
          text: He is strapped into a chair <spot>.
          wants: his completion bonus
          manner: Squeezes at any threat. Touching the heart barehanded gives the giant’s exhaustion, so he collapses if his gloves come off.
          threat: {rank: 2, armour: 1}
        gangers:
          who: Mauk’s gangers
          at: deep
          look: Three bruisers in lead-soled boots.
          text: They stand round him, with pick handles.
          wants: overtime
          manner: Never fall over, and hit those who do. They leave if Mauk cannot pay.
          threat: {rank: 3, number: 3, armour: 1}
      uses:
      - A rack of crowbars hangs <spot>. Each stamp shakes some down on whoever is beneath [harm 2 dodge].
      - A pair of lead-soled boots stands <nook>. Their wearer keeps upright, and cannot run.
      - A pay chest [worth 3] stands <spot>, on a high trestle. The next stamp will burst it, loudly.
      levers:
      - at: far
        text: Six kegs of blasting powder stand <spot>. Carried to the ridge by Ketterly, they would finish the canal at once.
        snag: They sweat, and a stamp sets off any that is being carried [harm 3 dodge]. Mauk must be kept calm meanwhile.
        rumour: There was a quicker way to dig, but Mauk thought it dear, and left it at <where>.
      - at: side
        text: An ox heart floats <spot>, in a tub of pickle. Mauk fears being cheated, and might be convinced that it is the real one.
        snag: It must be made to beat, and something must seem to answer it. A rat inside and Ketterly’s foot would do.
        rumour: The giant’s daughter has been pickling something at <where>.
      secrets:
      - at: door
        text: An old reaper sits <spot>. When the giant last had his heart, he flattened her village in a temper.
        out: Whoever takes the heart feels three years of rage in it. Ketterly admits that her father will go straight for the five provinces, unless someone keeps it from him.
        end: If the heart is kept back, the giant lives on, mild and blank, and Ketterly hunts its keeper.
        rumour: A woman at <where> remembers what he was like with it.
      steps:
      - text: Ketterly loses patience, and wades into the farmers. Mauk squeezes.
        move: {ketterly: hub}
      - text: The gangers come out to break her knees, and those of anyone with her.
        move: {gangers: hub}
      - text: Mauk has himself carried to the powder, and squeezes without pause. Everyone standing falls [harm 2 dodge].
        move: {mauk: far, gangers: far}
      - text: The canal is finished, and the heart stops. The giant topples across a town.
      gate:
        text: A crack runs across this way, gaping and clashing shut with each heartbeat [harm 3 dodge].
        ways: Jump on the beat, wedge it, or bridge it with something springy.
      wandering:
      - A flea off the giant [threat 3] is looking for a new home.
      - Four navvies [threat 1], put out of work, want somebody to blame.
      - A shovelful of canal lands nearby, with boulders in it [harm 2 dodge].
      errands:
      - goal: the heart’s own casket
        lead: A giant’s hiding place lies beyond, by the size of the keyhole.
        text: The casket is <spot>, inside a duck, inside a very angry hare [threat 3]. Opened within sight of the heart, it calls it home, out of anybody’s hands.
      - goal: an old aqueduct
        lead: A trickle of clean water runs out, and is wasted.
        text: A forgotten sluice stands <spot>, with a water serpent [threat 4] coiled on the wheel. Opened, it waters all five provinces, and the farmers go home.
      ends:
      - If the giant lives and is freed, Ketterly’s family moves any one hill, anywhere [worth 3].
      - If the canal is finished, the party never pays for bread again in five provinces.
    - titles: [The Giant’s Canary, Pretty Sir Amadis, Answers to Tweetie]
      shape: hunter
      avoid: [catacombs, glacier, saltmine, sea-caves]
      opening: Sir Amadis spent thirty happy years as a giantess’s songbird. Rescued against his will, he is singing here to call her back. She has come, but is short-sighted, and searches by patting. Her Hand is flattening whatever sounds like him. A wedding party of thirty is sheltering here.
      hook: The sun goes out, and a voice like weather says, “Tweetie?” A hand comes down, and the barn beside you is a mat. You run in here with everyone else. Somewhere inside, a tenor is singing his heart out. The hand lifts, and begins to feel its way towards you.
      rule: The Hand comes down on the last music that was made, be it song, whistle or bell, wherever that was.
      rulings:
      - Its shadow gives one round’s warning. It flattens the spot [harm 3 dodge], then gropes about.
      tick: whenever the Hand misses twice running
      solution:
      - The party runs from the Hand, and hushes the wedding guests at <at near>.
      - They learn to steer it with thrown noises, and turn it on the falconers at <at hub>.
      - They catch a songbird who has a sword, and leave him where he can be collected.
      showdown:
        begins: When the party corners Amadis, he draws his sword and begins an aria. A shadow falls over everyone.
        each-round: Amadis fences and sings. The Hand flattens the spot where the last note of the previous round was made, whoever made it.
        won: Draw the Hand off with a later note, while two people get the cover over him. Or keep the yodeller ahead of him for two paths.
        lost: The Hand closes on one of the party, and lifts them away. They must sing well or be dropped [harm 3 dodge]. Amadis flits off, jealous.
      pieces:
        hand:
          who: the Hand
          at: far
          look: Five fingers like tree trunks, with a wedding ring.
          text: It has forced its way in, and is patting about <spot>.
          wants: Tweetie
          manner: Feels whatever it finds, and drops it from a height if it is not Amadis. Withdraws for a turn if pricked hard.
          threat: {rank: 5}
        guests:
          who: the wedding guests
          at: near
          look: Thirty people in their best, with a hand over each child’s mouth.
          text: They huddle <spot>, round a squire named Benedetta.
          wants: to keep quiet
          manner: Benedetta rescued Amadis, and is sorry. She knows about music and the cage cover. The baby hums when it is frightened.
          threat: {rank: 0, number: 30}
        falconers:
          who: the falconers
          at: hub
          look: Four people in leather, with nets and tin whistles.
          text: They crouch <spot>, drawing up a ransom note.
          wants: to sell Amadis back
          manner: Keep everyone from Amadis. They throw whistling arrows near their enemies, and let the Hand do the rest.
          threat: {rank: 2, number: 4, armour: 1}
        amadis:
          who: Sir Amadis
          at: deep
          look: An old knight in yellow feathers, sitting on a swing.
          text: He is <spot>, resting his voice between verses.
          wants: to go home
          manner: Sings at each step of the clock. A deadly swordsman if touched. Sleeps when covered up, and chases any rival singer.
          threat: {rank: 4}
      uses:
      - A musical box lies <nook>. Wound and left, it starts to play one turn later.
      - A goat stands <spot>, wearing a bell. It follows anyone who has food.
      - A harp lies <spot>, across a pit of the falconers’ spikes [harm 2 dodge]. Any knock sets it ringing.
      levers:
      - at: side
        text: Amadis’s cage cover lies <spot>, all daisies. Under it he sleeps until morning, and can be carried like luggage.
        snag: It is sewn with little bells, which must be muffled. Getting it over him takes two people, or a trick.
        rumour: The squire left a huge flowered cloth at <where>, and wishes that she had not.
      - at: far
        text: A yodeller lies hidden <spot>, not daring to breathe. Amadis would chase such a rival to any wilderness.
        snag: She is between two of the fingers. Once she starts, she needs a bodyguard against both knight and Hand.
        rumour: The wedding’s hired singer ran to <where>, and has gone very quiet.
      secrets:
      - at: door
        text: An old lady waits <spot> in a yellowed wedding dress. She spent all that she had on rescuing Amadis, her betrothed.
        out: The old lady who paid for the rescue begs the party to keep him. A month of quiet would bring back his wits. The giantess would search the county all that month.
        end: If Amadis is kept, he comes to himself, and weeps, and marries her. Nine villages are patted.
        rumour: One of the brides here is seventy, and is waiting at <where>.
      steps:
      - text: Amadis sings, and flits to a new perch. The Hand flattens the place that he left.
        move: {hand: deep, amadis: side}
      - text: The falconers whistle beside the party, to be rid of them, and go after Amadis.
        move: {hand: hub, falconers: side}
      - text: Amadis finds the guests, and is delighted to have an audience. He clears his throat.
        move: {amadis: guests}
      - text: He sings. The Hand comes down on him and all thirty, and picks through them sadly.
        move: {hand: near, guests: gone, amadis: gone}
      gate:
        text: The falconers have hung this way with wind chimes, from end to end.
        ways: Wrap each one, crawl beneath, or set them off from far away.
      wandering:
      - A thimble like a cauldron comes bounding through [harm 2 dodge].
      - The giantess’s cat [threat 4] reaches in a paw, having always wanted Tweetie.
      - A drunken best man [threat 1] attaches himself to the party, and starts a chorus.
      errands:
      - goal: the giantess’s spectacles
        lead: Something huge and glassy has fallen in there, and is starting fires.
        text: The spectacles lie <spot>, throwing a beam that burns [harm 2 dodge]. It takes four to drag them under the Hand. With them on, she picks Amadis out neatly, and apologises.
      - goal: a real canary
        lead: A thin, sweet song comes from beyond it, and stops.
        text: A canary is caged <spot>, watched by a wildcat [threat 2]. Let loose, it flies off singing across open country, and the Hand follows for three turns.
      ends:
      - If Amadis goes home, he leaves the party his golden cage [worth 4], and is heard on still evenings, very high up.
      - If he dies, the giantess sits down to cry, on the nearest town.
