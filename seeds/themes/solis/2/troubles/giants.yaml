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
      avoid: [hollow-tree, lighthouse, mint]
      opening: A giant’s toddler, Gudda, has been left here with her pets and toys, and is playing dolls with four real people. She loves them very much, and is about to discover that dolls’ heads come off. She copies whatever she sees. The militia will shoot her once the dolls are out, or sooner if they panic.
      hook: A man in a baby’s bonnet crawls out of the ditch, and informs you that he is the district magistrate. Four other people are still being played with. He offers a blank pardon, good for any crime, to whoever gets them out. “Do not,” he says, “let her kiss you better.”
      rule: Gudda copies whatever she last saw someone do, on the nearest person, at ten times the strength.
      rulings:
      - A blow, hug or pat breaks bones [harm 3 dodge].
      - Dancing, bowing or peekaboo keeps her harmless for a round.
      - She ignores anyone limp.
      tick: whenever Gudda is hurt
      solution:
      - The party begs time from the militia at <at near>, and plays fetch with the puppy at <at hub>.
      - They take tea with Gudda, very carefully, find her comforter, and dress up an acrobat.
      - They run the dolls out, and dig up a magistrate.
      showdown:
        begins: When anyone carries off a doll, Gudda decides that this is chase, and counts to three.
        each-round: She catches up in every room, and hugs the hindmost unless given something harmless to copy. If the puppy is there, it pounces on the leader.
        won: Get the dolls out by <at door>. Each is one person’s load, and no trick amuses her twice.
        lost: She finds out that heads come off, using the baker. She takes the other dolls back to tea.
        after: The puppy has buried the magistrate, pardon and all, at <at far>. He has air for six rounds, and three rounds’ digging frees him. The puppy refills the hole, unless somebody plays tug with it.
      pieces:
        militia:
          who: the militia
          at: near
          look: Six pale shopkeepers, winding a siege crossbow.
          text: They crouch <spot>, behind sandbags.
          wants: a clear shot
          manner: Explain how Gudda copies, and promise to wait a little. Fight anyone who touches the bow.
          threat: {rank: 2, number: 6, armour: 1}
          special: Its poisoned bolt [harm 3 dodge] would kill Gudda by morning.
        puppy:
          who: the puppy
          at: hub
          look: A puppy the size of a cart horse.
          text: It is <spot>, disembowelling a mattress.
          wants: to play tug
          manner: Pounces on anyone who runs, and shakes them. Fetches anything thrown.
          threat: {rank: 3, armour: 1}
        gudda:
          who: Gudda
          at: deep
          look: A nine-foot toddler, with jam on her face.
          text: She sits <spot>, pouring pretend tea.
          wants: everybody to sit nicely
          manner: Sits newcomers down to tea, but lets them go to fetch cake. She will not swap her dolls.
          threat: {rank: 4}
          special: Her hugs break ribs [harm 3 dodge].
        dolls:
          who: the dolls
          at: deep
          look: A bishop, a baker and two soldiers, in bonnets, smiling rigidly.
          text: They are propped in a row before her.
          wants: to be put down
          manner: Are too stiff to walk. They whisper about the comforter and the acrobat.
          threat: {rank: 0, number: 4}
      uses:
      - A dressmaker’s dummy stands <spot>. Gudda would take it for a person.
      - A rattle as big as a barrel lies <spot>. Shaking it brings Gudda, and deafens the shaker [harm 1 endure].
      - Building blocks, a ton each, are stacked <spot>. One push topples them [harm 3 dodge], and she loves to see it.
      levers:
      - at: far
        text: Gudda’s comforter, a chewed topsail, lies <spot>. Given it, she keeps one thumb in her mouth, and cannot hug.
        snag: Her kitten [threat 3] is asleep in it. Dragging it takes two.
        rumour: Gudda dropped her comforter at <where>, and has been cross ever since.
      - at: side
        text: An acrobat hides <spot>, on stilts. Gudda would take her for a bigger girl, and obey one order, for one room.
        snag: She needs a very long dress, which the militia’s draper can run up.
        rumour: An acrobat ran away to <where>, in enormous strides.
      secrets:
      - at: door
        text: A luggage label as big as a tray lies <spot>. It says TOO SMALL, PLEASE BE KIND. Gudda was abandoned.
        out: As the last doll gets clear, the militia take aim. Gudda says “Mama?” She was abandoned, and eats a cow a week. Stand in front of her, or let them shoot?
        when: after
        end: If Gudda lives, she is the party’s. In ten years she will be thirty feet tall, and will still copy them.
        rumour: The magistrate unpinned something from Gudda at <where>, and did not mention it.
      steps:
      - text: Gudda takes her dolls for a walk, by the ankles, to show them to the puppy.
        move: {gudda: hub, dolls: hub}
      - text: She loosens a soldier’s head, and takes the dolls to <at far> to look for a spare.
        move: {gudda: far, dolls: far}
      - text: The militia advance and shoot, grazing the puppy. Gudda comes back, and copies them by hurling things [harm 2 dodge].
        move: {militia: hub, gudda: hub, dolls: hub}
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
      opening: A giant hid his heart for safety. Contractor Mauk found it here, and squeezes it to keep him digging a canal nearby. The heart is failing. The giant’s daughter Ketterly has come to take it back. Starving farmers have come to stop her, since one more night’s digging would bring them water.
      hook: Two offers reach you at once. An eight-foot girl will move any hill you like, if you get her father’s heart away from the man who is working him to death. A farmer offers all that five provinces have left, if you keep her off until the canal is finished.
      rule: Whenever the heart is squeezed, the giant stamps, and everyone standing falls over [harm 1 dodge].
      rulings:
      - Mauk squeezes at each step of the clock, and every second round of any fight.
      - It beats loudly first. Whoever gives up their action to hold on is safe.
      - Nobody falls in lead-soled boots.
      tick: whenever a ganger is killed
      solution:
      - The party hears Ketterly at <at near>, and the farmers at <at hub>, mostly sitting down.
      - They finish the canal with powder, or make a decoy of an ox heart.
      - They pick a side, fight between stamps, then keep the heart going.
      showdown:
        begins: When the party declares for one side, Ketterly charges Mauk’s chair, at <at deep>. The gangers meet her, as do the farmers if they still lack water.
        each-round: Ketterly clubs one of her enemies, and the gangers beat one of theirs. Mauk’s squeezes floor both sides.
        won: For Ketterly, get the heart out of Mauk’s hands. For the farmers, drive her off. Mauk then finishes the canal, and drops the heart.
        lost: The heart bursts in the struggle. The giant dies a mile short of water, and both sides blame the party.
        after: The worn heart stops. Squeeze it every round, all the way to <at side>, where the tub of pickle revives it. Every squeeze brings a stamp, and two of the giant’s fleas [threat 3] come after the blood.
      pieces:
        ketterly:
          who: Ketterly
          at: near
          look: A girl of eight feet, with a gatepost for a club.
          text: She kneels <spot>, listening to the beat.
          wants: her father’s heart
          manner: Dares not face Mauk without allies. Says that his blasting powder could finish the canal.
          threat: {rank: 4, armour: 1}
        farmers:
          who: the farmers
          at: hub
          look: A dozen gaunt people with hoes, all sitting down.
          text: They block the way <spot>.
          wants: water by morning
          manner: Ashamed, and immovable. Pass anyone who promises water, and fight anyone who only wants the heart.
          threat: {rank: 1, number: 12}
        mauk:
          who: Contractor Mauk
          at: deep
          look: A neat man in rubber gloves, holding a heart like a pumpkin.
          text: He is strapped into a chair <spot>.
          wants: his completion bonus
          manner: Squeezes at any threat. If he loses a glove, he feels the giant’s exhaustion, and collapses.
          threat: {rank: 2, armour: 1}
        gangers:
          who: Mauk’s gangers
          at: deep
          look: Three bruisers in lead-soled boots.
          text: They stand round him, with pick handles.
          wants: overtime
          manner: Let callers talk to Mauk, and hit anyone who falls near him.
          threat: {rank: 3, number: 3, armour: 1}
      uses:
      - A rack of crowbars hangs <spot>. Each stamp shakes some down on whoever is beneath [harm 2 dodge].
      - A pair of lead-soled boots stands <nook>.
      - A pay chest [worth 3] stands <spot>, on a high trestle. The next stamp will burst it, loudly.
      levers:
      - at: far
        text: Six kegs of blasting powder stand <spot>. Ketterly could run out and finish the canal with them. The farmers would then join her.
        snag: They must be carried to her. A keg explodes if its bearer falls [harm 3 dodge].
        rumour: There was a quicker way to dig, but Mauk thought it dear, and left it at <where>.
      - at: side
        text: An ox heart floats <spot>, in a tub of pickle. Beating, it would lure either Ketterly or the gangers out of the battle.
        snag: It beats only with something alive inside, such as a rat from the tub’s rim.
        rumour: The gangers’ cook has been pickling something at <where>.
      secrets:
      - at: door
        text: An old reaper sits <spot>. When the giant last had his heart, he flattened her village in a temper.
        out: The heart is hot with three years of rage. Ketterly admits that her father will flatten a town or two. Promise it back to him, or keep it?
        when: after
        end: If the heart is kept back, the giant lives on, mild and blank, and Ketterly hunts its keeper.
        rumour: A woman at <where> remembers when the giant had his heart.
      steps:
      - text: Ketterly loses patience, and wades into the farmers. Mauk squeezes.
        move: {ketterly: hub}
      - text: The gangers come out to break her knees, and those of anyone with her.
        move: {gangers: hub}
      - text: Mauk calls the gangers back, and squeezes without pause. Rubble falls on everyone [harm 2 dodge].
        move: {gangers: deep}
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
      avoid: [catacombs, glacier, hollow-tree, mint, saltmine, sea-caves]
      opening: Sir Amadis spent thirty happy years as a giantess’s songbird. Rescued against his will, he is singing here to call her back. She has come, but is short-sighted, and searches by patting. Her Hand breaks in from above, flattening whatever sounds like him. A passing wedding party of thirty has run in to shelter.
      hook: The sun goes out, and a voice like weather says, “Tweetie?” A hand comes down, and the barn beside you is a mat. You run in here with everyone else. Somewhere inside, a tenor is singing his heart out. The hand lifts, and begins to feel its way towards you.
      rule: The Hand comes down on the last music that was made.
      rulings:
      - Any song, whistle or thrown bell counts. Speech does not.
      - Its shadow gives a round’s warning. Whoever stays there is flattened [harm 3 dodge].
      - Amadis hops aside, thinking it a game. It can collect him only when he is silent.
      tick: whenever the Hand is attacked
      solution:
      - The party hushes the guests at <at near>, and turns the Hand on the falconers at <at hub>.
      - They fetch the cage cover, and take lessons from a yodeller.
      - They trap a songbird who has a sword, and then catch a falling baby.
      showdown:
        begins: The party lays its trap in any room, and applauds. Amadis comes, bows, and begins an aria.
        each-round: He stabs whoever comes close, still singing. The Hand falls on those near him, unless somebody makes music elsewhere.
        won: Catch Amadis alive, and stop his singing. A net and a gag would do.
        lost: He escapes to the wedding guests, and the Hand flattens ten of them, with the groom. Amadis begins an encore.
        after: The baby hums, at <at near>, and the Hand closes gently round it. The giantess likes this one too. Climb the fingers [harm 2 dodge], prick them open, and catch what drops, while her cat [threat 4] reaches in.
      pieces:
        hand:
          who: the Hand
          at: far
          look: Five fingers like tree trunks, with a wedding ring.
          text: It has forced its way in, and is patting about <spot>.
          wants: Tweetie
          manner: Feels whatever it finds, and hears no explanations. A hard prick makes it let go.
          threat: {rank: 5}
        guests:
          who: the wedding guests
          at: near
          look: Thirty people in their best, with a hand over each child’s mouth.
          text: They huddle <spot>, round a squire named Benedetta.
          wants: to keep quiet
          manner: Benedetta rescued Amadis, and is sorry. She knows about the cover and the yodeller. The baby hums when frightened.
          threat: {rank: 0, number: 30}
        falconers:
          who: the falconers
          at: hub
          look: Four people in leather, with nets and tin whistles.
          text: They crouch <spot>, drawing up a ransom note.
          wants: to sell Amadis back
          manner: Keep everyone from Amadis. They throw whistling darts near their enemies, and let the Hand do the rest.
          threat: {rank: 2, number: 4, armour: 1}
        amadis:
          who: Sir Amadis
          at: deep
          look: An old knight in yellow feathers, sitting on a swing.
          text: He is <spot>, resting his voice between verses.
          wants: to go home
          manner: Chats happily, but will not be hushed. A deadly swordsman if touched.
          threat: {rank: 4}
      uses:
      - A musical box lies <nook>. Wound and left, it plays once the party has gone.
      - A goat stands <spot>, wearing a bell. It follows anyone who has food.
      - A harp lies <spot>, ringed by the falconers’ caltrops [harm 2 dodge]. Any knock sets it ringing.
      levers:
      - at: side
        text: Amadis’s cage cover lies <spot>, all daisies. Under it he falls asleep at once.
        snag: It is sewn with little bells. Benedetta can fold it silently, but will not leave the guests unguarded.
        rumour: The squire left a huge flowered cloth at <where>, and wishes that she had not.
      - at: far
        text: A yodeller lies hidden <spot>. She can teach anyone to throw a note across a room, and so aim the Hand.
        snag: The Hand gropes all round her. She yodels whenever startled.
        rumour: The wedding’s hired singer ran to <where>, and has gone very quiet.
      secrets:
      - at: door
        text: An old lady waits <spot> in a yellowed wedding dress. She spent all that she had on rescuing Amadis, her betrothed.
        out: An old lady in a wedding dress claims Amadis. A quiet month would restore his wits, while the giantess searched the county. Give him to her, or to the Hand?
        when: after
        end: If Amadis is kept, he comes to himself, and weeps, and marries her. Nine villages are patted.
        rumour: One of the brides here is seventy, and is waiting at <where>.
      steps:
      - text: Amadis sings, and hops aside. The Hand flattens his swing, and all round it.
        move: {hand: deep}
      - text: The falconers throw a whistling dart, drawing the Hand to <at hub>, and slip past it towards Amadis.
        move: {hand: hub, falconers: deep}
      - text: Amadis finds the guests, and is delighted to have an audience. He clears his throat.
        move: {amadis: guests}
      - text: He sings, too hemmed in to hop. The Hand flattens him and all thirty, and picks through them sadly.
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
