troubles:
  griffin:
    about: A griffin, its egg or its chick.
    signs:
    - A golden feather as long as an arm lies <spot>.
    - Half a horse has been put by for later <spot>.
    - A coughed-up pellet has been stowed <nook>, all horseshoes and harness buckles.
    - "Tracks cross each other <spot>: eagle in front, lion behind."
    - An iron post <spot> has had claws sharpened on it, and hangs in ribbons.
    - Tawny down is stuffed <nook>. A pocketful keeps you warm all night.
    - One sheep stands <spot>, flown in from miles away and thinking it over.
    - The shed talon lying <nook> would make a very good sickle.
    - Sparrows gather <spot>, bowing in the direction that something large went.
    - Someone has left a knight’s helmet <nook>, opened like a boiled egg.
    - Bedding is heaped <spot>, woven from stolen washing, fence rails and gold thread.
    - A tick is tethered <nook>, so full of griffin blood that it floats.
    - Laid out <spot> is a dead wolf, evidently meant as a present.
    - Notes in a birdwatcher’s book <nook> end with the word Magnificent.
    - Hiding <spot>, a carthorse tries hard to look like furniture.
    - Cats sit in a ring <spot>, worshipping a tuft of tail.
    spread:
    - Golden feathers blow from here all the way to <want>, and a griffin drops a good deal of what it picks up.
    - People ran in here when the screaming began near <foe>, and ran out again without their belongings.
    - Claw marks show that a griffin tried this place for a nest, some days before the trouble with <foe> started.
    - Lately this place smells of lion. Whatever happened to <want> began hereabouts, and the tracks are fresh enough to read.
    - Hunters on the trail of <foe> made this place their camp, until something with wings came to see what was cooking.
    - A griffin used this place as a larder before the trouble with <foe>, and left whatever it could not digest, such as valuables.
    wandering:
    - A feather merchant follows the droppings, and will pay you to go first.
    - Three horses tiptoe past, with sacking tied over their hooves.
    - A falconer with one enormous glove is certain that the principle is the same.
    - Crows trail you hopefully, having learned what happens to people who come this way.
    plots:
    - titles: [The Stolen Egg, A Hammer and a Shell, What the Griffin Lost]
      shape: whodunnit
      avoid: [abbey, bathhouse, catacombs, library, mint, playhouse, saltmine]
      opening: A griffin nests here, and her egg has been stolen. She has shut in three travellers, and will kill them all unless given the thief and the egg. The thief is Ysanne the shepherd, who lost her flock to the griffin. She has hidden the egg in a cheese, and blames Pask the poacher.
      hook: Something lands on the road behind you, and herds you in here with one wing. “You do not smell of anything yet,” says the griffin. “Good. One of these creatures took my egg. Bring me three proofs, and the egg, or I shall open everybody and look.”
      rule: A plucked griffin feather bursts into flame on touching anything that smells of the egg.
      rulings:
      - The griffin gives plenty. They burn on every true proof.
      - They burn on all three suspects [harm 1 dodge]. Pask was in the nest, and Lume has handled the note.
      - Anything rubbed on the egg lights them too.
      tick: after a false accusation
      solution:
      - The party gets feathers at <at door>, and singes a poacher, a shepherd and a collector.
      - They search the nest at <at far>, Lume’s things, and the cheeses at <at deep>.
      - They argue their case before the griffin, then take the egg home.
      showdown:
        begins: When the party brings the egg to <at door>, the griffin calls in all three suspects, and asks for a name.
        each-round: She tests one proof with a feather, and asks whose it is. If it does not burn, she pecks the speaker [harm 2 dodge]. Lume’s guards grab at the egg.
        won: Name a thief, and explain the crook, the note and the cheese. Ysanne, if named, sets her hounds on the egg, and must be stopped.
        lost: The griffin kills whoever was wrongly named, or else Pask. The thief walks home.
        after: The egg has chilled, and the griffin is too shaky to carry it. Haul it up to the nest at <at far> [harm 2 dodge], and warm it with burning feathers, while two eagles [threat 3] defend their new lodgings.
      pieces:
        griffin:
          who: the griffin
          at: door
          look: An eagle’s head, a lion’s shoulders, and no patience.
          text: She fills the way out, crouching <spot>.
          wants: her egg, and somebody to blame
          manner: Hears no accusation without the egg. Kills whoever is proved guilty, or tries to leave.
          threat: {rank: 5}
        pask:
          who: Pask
          at: near
          look: A starving poacher, with scratches on both arms.
          text: He sits <spot>, being avoided.
          wants: not to be the obvious one
          manner: Lies badly. He climbed to the nest, but found it empty, with a smell of sheep. Pulls a knife if accused.
          threat: {rank: 2}
        ysanne:
          who: Ysanne
          at: hub
          look: A calm shepherd, with a dozen empty collars on her belt.
          text: She is knitting <spot>, without her crook.
          wants: one griffin fewer
          manner: Helpful, and points at Pask. Says that she has never been near the nest. Whistles for her dogs if cornered.
          threat: {rank: 3}
          special: Her two wolfhounds [threat 3] leave the cheeses, and come in one round.
        lume:
          who: Doctor Lume
          at: side
          look: A plump collector, with a padded, empty case.
          text: He waits <spot>, with two bodyguards [threat 2].
          wants: to buy the egg
          manner: Admits to coming to buy, from an unsigned note that reeked of ewe’s milk. Will steal the egg from whoever finds it.
          threat: {rank: 2, armour: 1}
      things:
      - proof: yes
        at: far
        text: The nest is <spot>, a tall heap that topples climbers [harm 2 dodge]. A shepherd’s crook is snagged in it, carved with a Y.
        rumour: The griffin nested at <where>, and is too upset to look at it.
      - proof: yes
        at: side
        text: Lume’s note lies <nook>. It offers one egg, dead or alive, and is tied with the wool that Ysanne is knitting.
        rumour: The doctor had a letter, and hid it at <where>.
      - proof: yes
        at: deep
        text: Twelve cheeses with Ysanne’s mark are stacked <spot>. One is warm, and holds the egg [worth 4]. Her wolfhounds [threat 3] lie beside them.
        rumour: Somebody is storing cheese at <where>, and guarding it rather well.
      uses:
      - A hank of Ysanne’s wool is caught <spot>, in a poacher’s wire [harm 1 dodge].
      - A sack that once held the egg lies <spot>, by a keg of lamp oil. A feather would fire both [harm 3 dodge].
      - A magpie perches <spot>, smouldering. It has sat on a warm cheese, and then stolen a feather.
      levers:
      - at: near
        text: Pask’s snares lie <nook>, with a dead fox. The griffin would blame the fox, if it were rubbed on the egg.
        snag: The party must say that the fox stole Ysanne’s things too. Pask wants a dinner in exchange.
        rumour: The poacher caught one thing last night, and left it at <where>.
      secrets:
      - at: hub
        text: A child’s shoe lies <nook>. It was worn by Ysanne’s son, whom the griffin took with the flock.
        out: Ysanne stops the party, and confesses. The griffin ate her son, and does not remember it. What will two griffins eat? Name Ysanne, or blame Pask’s dead fox?
        when: before
        end: If Ysanne is named, she dies without a sound. If the fox is blamed, she tries again next spring.
        rumour: The shepherd keeps something small at <where>, and takes it out when alone.
      steps:
      - text: Ysanne fetches her crook from the nest, and says that she has just found it. It still lights a feather.
        move: {ysanne: far}
      - text: Lume’s guards start breaking cheeses, and the wolfhounds attack everyone in sight.
        move: {lume: deep}
      - text: The griffin sends for Pask and kills him, to be going on with. She asks how the party is getting on.
        move: {pask: gone}
      - text: The egg hatches inside the cheese, and smothers. The griffin opens everybody.
        move: {ysanne: gone, lume: gone}
      gate:
        text: The griffin has blocked this way with a cart, and a live bear [threat 3] that she is saving.
        ways: Feed the bear, free it, or climb over while it sleeps.
      wandering:
      - A third wolfhound [threat 3] tries to herd the party away from the cheeses.
      - Lume’s third guard [threat 2] wants the party’s feathers.
      - The griffin drops a sheep on the party, as a reminder [harm 2 dodge].
      errands:
      - goal: a witness
        lead: A goatherd’s boy ran in here at dawn, with a bitten leg.
        text: The boy is perched <spot>, above a wolfhound [threat 3]. He saw Ysanne roll the egg downhill in a fleece. His testimony is one proof.
      - goal: a plaster egg
        lead: Doctor Lume’s luggage was carried in here.
        text: A perfect plaster egg lies <nook>, in a case with a poisoned catch [harm 3 endure]. It would fool Lume for good, or the griffin for a day.
      ends:
      - If the egg comes back whole, the griffin will carry the party once, anywhere, and not ask why.
      - If the wrong person is named, the thief sends the party a cheese every year.
    - titles: [The Wrong Mother, Hob’s Enormous Daughter, Love at First Sight]
      shape: escort
      avoid: [abbey, catacombs, library, mint, saltmine]
      opening: A griffin nests here, and her calf-sized chick has hatched and taken old Hob for Mother. The griffin is searching for it, and will kill whoever it is following. Hob wants it returned to the nest, at the far end. Barnaby the showman wants it in a cage, and has sent men with nets.
      hook: An old man totters out, with a griffin the size of a calf standing on his heels. “It thinks I’m its mother,” he says. “Its mother thinks I’m a kidnapper. Take it back to the nest, and you can have my savings.” The chick looks at your rations, and peeps.
      rule: Whoever last fed the chick is Mother. It follows them, and attacks anyone who touches them.
      rulings:
      - Any mouthful will do, even thrown.
      - A beast or a dummy can be Mother, if the food comes from it.
      - The griffin attacks whoever is Mother just now. Hob starts as Mother.
      tick: whenever the chick screams in pain
      things:
      - at: deep
        text: The nest is <spot>, empty but for shell.
      solution:
      - The party meets the chick at <at door>, and Barnaby’s men at <at hub>.
      - Dodging the griffin, they scout the way, recruit a clown, and plant a dead horse.
      - They run the chick to its nest, and find that it was twins.
      showdown:
        begins: When the chick is led from <at door>, it screams with joy, and everybody hears.
        each-round: The griffin strikes at Mother once in every room. Barnaby’s men try liver in the first, nets in the second [harm 0 dodge], and cudgels after that.
        won: Get the chick into its nest, at <at deep>. Seeing it there, the griffin calms down.
        lost: Barnaby cages the chick, and drives off. The griffin follows its scent to Hob, and kills him.
        after: The griffin counts, and is one short. A second chick [threat 3] has hatched in Barnaby’s cage, at <at hub>, and adores his strongman [threat 3], who has a bucket of liver. Outbid him, and lead it home.
      pieces:
        chick:
          who: the chick
          at: door
          look: A wet, wobbling heap of down, with a beak like shears.
          text: It stands <spot>, on top of old Hob.
          wants: Mother
          manner: Is always hungry, and thinks that it can fly.
          threat: {rank: 3}
        showman:
          who: Barnaby’s men
          at: hub
          look: Five men in spangles, with nets and a bucket of liver.
          text: They wait <spot>, beside a cage on wheels.
          wants: a star attraction
          manner: Offer gold [worth 3]. If refused, they throw liver, become Mother, and let the chick do the fighting.
          threat: {rank: 2, number: 5, armour: 1}
        mother:
          who: the griffin
          at: far
          look: A full-grown griffin, with blood on her talons.
          text: She is <spot>, tearing things open one at a time.
          wants: her chick, and a throat
          manner: Hears no explanations, and is too frantic to look in the nest.
          special: She stops to search everything, so anyone can outrun her.
          threat: {rank: 5}
      uses:
      - A string of six sausages hangs <spot>, over a mantrap [harm 2 dodge].
      - A scarecrow stands <spot>, with a turnip up each sleeve.
      - A wild boar [threat 3] is rooting <spot>, scattering scraps.
      levers:
      - at: side
        text: Barnaby’s clown sulks <spot>, with <horn> that squawks like a chick. He could draw the griffin off for two rooms.
        snag: He wants one honest laugh first, and the noise brings her.
        rumour: Something at <where> squawks when it is trodden on.
      - at: far
        text: Half a horse lies <spot>. Dumped among Barnaby’s men, it brings the griffin down on them, and three of them flee.
        snag: It takes two to drag. Two vultures [threat 2] dispute it all the way.
        rumour: The griffin left her chick’s first dinner at <where>.
      secrets:
      - at: near
        text: A warming pan marked HOB lies <nook>, with bits of shell. Hob stole the egg to sell, and his savings are Barnaby’s deposit.
        out: The griffin asks who took her egg, or she will try the whole village. Hob confesses in a whisper. He is seventy. Name him, or Barnaby, who only ordered it?
        when: after
        end: Whoever is named is carried off, and seen years later, still babysitting.
        rumour: Hob was at <where> all last week, keeping something warm.
      steps:
      - text: The griffin searches <at side>, calling. Barnaby’s men hurry to <at near>, to meet the chick first.
        move: {mother: side, showman: near}
      - text: The chick hears her, and screams with joy. She flies to <at hub>.
        move: {mother: hub}
      - text: The griffin swoops once on Mother, wherever that is, and returns to <at hub>. Barnaby’s men wait at <at door>.
        move: {showman: door}
      - text: The griffin kills Mother in front of the chick. Both take it out on the county.
        move: {mother: gone, chick: gone}
      gate:
        text: Barnaby has strung a net across this way, with hooks in it [harm 1 dodge].
        ways: Cut it, lift it, or touch the chick’s Mother with it and stand back.
      wandering:
      - Barnaby’s juggler [threat 2] pelts the chick with buns, from a safe distance.
      - The chick tries flying, from the top of somebody [harm 1 dodge].
      - A hungry fox [threat 1] drops a mouse in front of the chick, and runs.
      errands:
      - goal: a griffin costume
        lead: Barnaby’s property wagon is parked in there.
        text: The costume hangs <spot>, guarded by a performing bear [threat 3]. It takes two to wear. The griffin would take them for an ugly relative, and accept the chick with thanks.
      - goal: the chick’s father
        lead: Snoring comes from beyond it, and a smell of lion.
        text: The father [threat 4] is asleep <spot>, where he was meant to be minding the egg. Woken, he is desperate to get it back before she finds out, and will fight beside the party.
      ends:
      - If the chick gets home, Hob pays [worth 2]. It remembers everyone who fed it, and visits when grown.
      - If Barnaby gets it, the griffin attends the first performance.
    - titles: [By Right of Arms, The Griffin Rampant, Everything with Her Picture]
      shape: heist
      avoid: [catacombs, mint, saltmine]
      opening: The griffin who posed for the duke’s crest believes that she owns whatever bears it. She hoards it all here, including a baby in an embroidered blanket, whom she means to teach to fly. The duke’s brother, Lord Casimir, arranged this, and has come to see that no rescue succeeds.
      hook: A griffin has taken the ducal spoons, the ducal flags, and now the ducal baby. The nurse is on the road, scratched to the elbows, still holding the bottle. She has no money, but knows every secret that the duke has. She says that flying lessons begin tonight.
      rule: The griffin at once carries anything that bears her picture to her hoard, unharmed.
      rulings:
      - A chalk sketch will do. Chalking a foe needs a successful attack.
      - A person may leave the hoard by rubbing it off.
      - She carries the baby while she fetches, so a decoy picture will not leave it unguarded.
      tick: if the baby cries for long
      solution:
      - The party borrows chalk from the nurse at <at door>, and sizes up Casimir at <at hub>.
      - They visit the hoard at <at deep>, as exhibits, and fetch the painter or the mirror.
      - They smuggle the baby past a wicked uncle, then catch another.
      showdown:
        begins: When somebody lifts the baby, it stirs. Casimir’s knights bar the way out, searching all baggage.
        each-round: In each room the baby howls, unless given a new comfort. At its first howl a knight attacks the carrier, and at its second the griffin does.
        won: Get the baby to Ottoline, at <at door>, unrecognised. The griffin would not miss it, if its blanket stayed full.
        lost: At the third howl, she snatches it for a flying lesson. Casimir is the heir now.
        after: Casimir, or his squire [threat 3], chalks the crest on whichever baby is now the heir. The griffin bears it to <at hub> for its lesson. Catch it in something soft, while he cuts at the catchers.
      pieces:
        nurse:
          who: Nurse Ottoline
          at: door
          look: A stout woman, warming a bottle in her armpit.
          text: She waits <spot>, with a piece of tailor’s chalk.
          wants: the baby
          manner: Explains about the crest, and gives the chalk and a bottle. Distrusts Lord Casimir.
        casimir:
          who: Casimir and his knights
          at: hub
          look: Three knights with blank shields, and a lord with a sad smile.
          text: They are resting <spot>, and have been for hours.
          wants: a tragic accident
          manner: Offer to carry the baby home, and attack anyone who has it and declines. Accused, they look hurt. They dread chalk.
          threat: {rank: 3, number: 4, armour: 2}
        griffin:
          who: the griffin
          at: deep
          look: A small, glossy griffin, standing on one leg in profile.
          text: She poses <spot>, on a heap of spoons [worth 3].
          wants: to be admired
          manner: Maims anyone who touches her things. Adores flattery, and gives tours.
          threat: {rank: 4, armour: 1}
          special: She drops thieves from a height [harm 3 dodge].
        baby:
          who: the baby
          at: deep
          look: A pink bundle, in a blanket sewn with a griffin.
          text: It is wedged in a soup tureen, on top of the heap.
          wants: milk
          manner: Howls when moved, unless fed, rocked or amused.
      uses:
      - A ducal banner lies <nook>, folded so that the crest is hidden.
      - A barrel of gunpowder stands <spot>. Chalked and lit, it would be carried to the hoard, and explode [harm 3 dodge].
      - A ducal mastiff [threat 3] is tied <spot>, with a crest on its collar. It bites whoever takes that off.
      levers:
      - at: side
        text: A sign painter cowers <spot>. The griffin would hold a pose for him, eyes front, through any one howl.
        snag: His hands shake without brandy, and Casimir has the only flask.
        rumour: The man who does the inn signs is hiding at <where>.
      - at: far
        text: A tall mirror stands <spot>. Entranced by it, the griffin would not see who took the baby.
        snag: It takes two to carry. Casimir’s knights throw stones at it.
        rumour: There is a looking glass at <where> that she has not found yet.
      secrets:
      - at: near
        text: A second baby sleeps <spot>, in rags, with the ducal birthmark. The nurse swapped them, and the stolen one is hers.
        out: Ottoline admits that this baby is hers. The real heir is hidden here in rags. Let her son be duke, and Casimir’s target, or swap them back?
        when: after
        end: If the swap stands, a nurse’s son rules well, and the true heir is a happy cobbler.
        rumour: The nurse keeps slipping off to <where>, with a second bottle.
      steps:
      - text: The griffin swoops to inspect the party’s shields [harm 1 dodge], then returns to her hoard.
      - text: Casimir’s knights go to gag the nurse, and attack anyone with her.
        move: {casimir: door}
      - text: The griffin carries the baby to <at hub>, and shows it how to flap.
        move: {griffin: hub, baby: hub}
      - text: The baby has its first flying lesson. Casimir orders black.
        move: {baby: gone}
      gate:
        text: Forty stolen flagpoles are jammed across this way, spear points outward [harm 2 dodge].
        ways: Worm through, draw her picture on one so that she pulls it, or saw.
      wandering:
      - A herald [threat 1] in a crested tabard, collected twice already, begs to swap coats.
      - Casimir’s crossbowman [threat 2] shoots from cover, and apologises.
      - The griffin passes over, and drops a ducal anvil [harm 3 dodge].
      errands:
      - goal: the College of Arms
        lead: A herald went in here, with a ladder and a book.
        text: A herald is stuck <spot>, above an escaped heraldic lion [threat 3]. He can change the duke’s crest to a turnip, with one signature. The griffin would drop everything in disgust.
      - goal: the blanket’s receipt
        lead: A seamstress fled in here, with pins in her mouth.
        text: The seamstress hides <spot>, behind a hedge of needles [harm 1 dodge]. She has Casimir’s order for the blanket, marked “make the griffin large”. His knights desert on seeing it.
      ends:
      - If the baby comes home, the nurse tells the party something that the duke will pay for every year [worth 3].
      - If Casimir survives unexposed, there is another accident in the spring.
