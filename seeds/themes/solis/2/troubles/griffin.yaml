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
      avoid: [abbey, catacombs, mint, saltmine]
      opening: A griffin’s egg has been stolen. She has shut four travellers in here, and will kill them all unless the thief is named and the egg returned. The thief is Ysanne the shepherd, who lost her flock to the griffin. She has hidden it in a cheese, and lets Pask the poacher take the blame.
      hook: Something lands on the road behind you, and herds you in here with one wing. “You do not smell of anything yet,” says the griffin. “Good. One of these creatures took my egg. Bring me three proofs, and the egg, or I shall open everybody and look.”
      rule: The griffin’s feathers lean towards anything that has touched the egg, and burst into flame on touching it.
      rulings:
      - Each feather works once, within ten feet. All the suspects have touched something that touched it.
      tick: after a false accusation
      solution:
      - The party questions a poacher, a shepherd and a collector, with feathers that lean at all three.
      - They search the nest at <at far>, and the cheeses at <at deep>.
      - They name a thief to the griffin, while the egg changes hands.
      showdown:
        begins: When the party accuses anyone, the griffin comes to listen. Ysanne whistles for her hounds, and Lume’s guards go for the egg.
        each-round: The griffin hears one proof. The hounds attack the speaker, and the guards attack whoever holds the egg. Ysanne edges towards it with a stone.
        won: Give three proofs, and put the egg between the griffin’s feet. She then ends all fighting with one scream.
        lost: If the egg is dropped it cracks, and starts hatching. The griffin pins the accuser under one foot, until somebody makes it warm and safe.
      pieces:
        griffin:
          who: the griffin
          at: door
          look: An eagle’s head, a lion’s shoulders, and no patience.
          text: She fills the way out, crouching <spot>.
          wants: her egg, and somebody to blame
          manner: Gives each of the party one feather. Kills whoever is proved guilty, or whoever tries to leave. Can count to three.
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
          special: Her two wolfhounds [threat 3] come in one round.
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
        text: The nest is <spot>, twenty feet up [harm 2 dodge]. A shepherd’s crook is snagged in it, carved with a Y.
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
      - Three feathers are caught <spot>, in a poacher’s wire [harm 1 dodge].
      - A sack that once held the egg lies <spot>, by a keg of lamp oil. A feather would fire both [harm 3 dodge].
      - A magpie perches <spot> with a feather. It has sat on the egg, and so it is smouldering.
      levers:
      - at: near
        text: Pask’s snares lie <nook>, with a dead fox. The griffin might believe in an animal thief, if it made a feather burn.
        snag: The fox must be rubbed on the egg, and three false proofs laid. If she sees through it, she kills the liar.
        rumour: The poacher caught one thing last night, and left it at <where>.
      secrets:
      - at: hub
        text: A child’s shoe lies <nook>, among the sheep collars. The griffin took more than Ysanne’s flock.
        out: When accused, Ysanne says that the griffin ate her son, and asks what they think two griffins will eat. The griffin does not remember it.
        end: If Ysanne is named, she dies without a sound. If the egg is smashed, the griffin leaves the valley, after killing whoever did it.
        rumour: The shepherd keeps something small at <where>, and takes it out when alone.
      steps:
      - text: Ysanne goes to fetch her crook from the nest. Unless she is seen, that proof is gone by the next step.
        move: {ysanne: far}
      - text: Lume’s guards start breaking cheeses, and the wolfhounds attack everyone in sight.
        move: {lume: deep}
      - text: The griffin comes in and kills Pask, to be going on with. She asks how the party is getting on.
        move: {griffin: near, pask: gone}
      - text: The egg hatches inside the cheese, and smothers. The griffin opens everybody.
        move: {ysanne: gone, lume: gone}
      gate:
        text: The griffin has blocked this way with a cart, and a live bear [threat 3] that she is saving.
        ways: Feed the bear, free it, or climb over while it sleeps.
      wandering:
      - A wolfhound [threat 3] tries to herd the party away from the cheeses.
      - Lume’s third guard [threat 2] wants the party’s feathers.
      - The griffin drops a sheep on the party, as a reminder [harm 2 dodge].
      errands:
      - goal: a witness
        lead: A goatherd’s boy ran in here at dawn, with a bitten leg.
        text: The boy is perched <spot>, above a wolfhound [threat 3]. He saw Ysanne roll the egg downhill in a fleece. His word counts as a proof.
      - goal: a plaster egg
        lead: Doctor Lume’s luggage was carried in here.
        text: A perfect plaster egg lies <nook>, in a case with a poisoned catch [harm 3 endure]. It would fool Lume for good, or the griffin for a day.
      ends:
      - If the egg comes back whole, the griffin will carry the party once, anywhere, and not ask why.
      - If the wrong person is named, the thief sends the party a cheese every year.
    - titles: [The Wrong Mother, Hob’s Enormous Daughter, Love at First Sight]
      shape: escort
      avoid: [abbey, catacombs, saltmine]
      opening: A calf-sized griffin chick has hatched here, and taken old Hob for its mother. The real mother is coming back, and will kill whoever the chick is following. Hob wants it returned to its nest, at the far end. A showman wants it in a cage, and has brought nets.
      hook: An old man totters out, with a griffin the size of a calf standing on his heels. “It thinks I’m its mother,” he says. “Its mother thinks I’m a kidnapper. Take it back to the nest, and you can have my savings.” The chick looks at your rations, and peeps.
      rule: The chick follows whoever last fed it, and savagely attacks anyone who touches that person.
      rulings:
      - Any mouthful will do, and it is always hungry. It cannot fly, but thinks that it can.
      tick: whenever the chick screams in pain
      solution:
      - The party becomes Mother at <at door>, and leads a hungry chick round every hazard.
      - Barnaby’s men waylay them with liver, and motherhood changes hands several times.
      - They reach the nest at <at deep>, just as the real mother does.
      showdown:
        begins: When the chick reaches the nest, the mother griffin lands beside it. Any of Barnaby’s men who followed make a last throw with the nets.
        each-round: She strikes at whoever last fed the chick. Passing it a mouthful passes her on, and she loses a round turning. The vultures snatch at food.
        won: Leave the chick unfed for two rounds, with its last Mother hidden or limp. It then begs from her, and she feeds it.
        lost: She flings its Mother down one path [harm 2 dodge]. The chick runs after them, peeping, and will now bite her on sight.
      pieces:
        chick:
          who: the chick
          at: door
          look: A wet, wobbling heap of down, with a beak like shears.
          text: It stands <spot>, on top of old Hob.
          wants: Mother
          manner: Blunders into every Danger unless led round. Will not stay in the nest while its Mother is in sight.
          threat: {rank: 3}
        showman:
          who: Barnaby’s men
          at: hub
          look: Five men in spangles, with nets and a bucket of liver.
          text: They wait <spot>, beside a cage on wheels.
          wants: a star attraction
          manner: Offer five hundred crowns [worth 3]. If refused, they throw liver, become Mother, and let the chick do the fighting.
          threat: {rank: 2, number: 5, armour: 1}
        mother:
          who: the mother griffin
          at: far
          look: A full-grown griffin, with blood on her talons.
          text: She is <spot>, tearing things open one at a time.
          wants: her chick, and a throat
          manner: Kills whoever the chick is following, and ignores the rest. Calms down only when it takes food from her own beak.
          threat: {rank: 5}
          special: She is too big to turn quickly, and can be dodged.
      uses:
      - A string of six sausages hangs <spot>, over a mantrap [harm 2 dodge].
      - A scarecrow stands <spot>. With food in its sleeve, it can be Mother.
      - A wild boar [threat 3] is rooting <spot>. The chick takes scraps from it, if allowed, and then follows it.
      levers:
      - at: side
        text: Somebody has sat on <horn>, and left it <nook>. It now sounds just like a griffin, and draws chick or mother anywhere.
        snag: Both come, if both can hear. The blower needs a way out, or a friend with a second noise.
        rumour: Something at <where> squawks when it is trodden on.
      - at: deep
        text: The nest is <spot>, with half a horse in it. If the mother feeds the chick here, all is forgiven.
        snag: The chick must be hungry, and its last Mother hidden or limp. Two vultures [threat 2] dispute the horse.
        rumour: She left the baby’s first dinner at <where>.
      secrets:
      - at: near
        text: A warming pan marked HOB lies <nook>, with bits of shell. Hob stole the egg to sell, and his savings are Barnaby’s deposit.
        out: Once she has her chick, the mother asks who took the egg, and says that she will otherwise try the whole village. Hob is seventy, and has been crying since morning.
        end: If Hob is named, she carries him off, and he is seen years later, still babysitting.
        rumour: Hob was at <where> all last week, keeping something warm.
      steps:
      - text: The mother works her way nearer, calling. Barnaby’s men hurry to meet the chick first.
        move: {mother: side, showman: near}
      - text: The chick hears her, and screams with joy. She comes straight to the middle of things.
        move: {mother: hub}
      - text: The mother catches the scent of whoever last fed the chick, and hunts them. Barnaby’s men wait at the way out.
        move: {showman: door}
      - text: She kills its Mother in front of it. The chick never forgives her, and both take it out on the county.
        move: {mother: gone, chick: gone}
      gate:
        text: Barnaby has strung a net across this way, with hooks in it [harm 1 dodge].
        ways: Cut it, lift it, or touch the chick’s Mother with it and stand back.
      wandering:
      - A clown [threat 2] pelts the chick with buns, from a safe distance.
      - The chick tries flying, from the top of somebody [harm 1 dodge].
      - A second hatchling [threat 3], unfed and unattached, picks the tallest of the party.
      errands:
      - goal: a griffin costume
        lead: Barnaby’s property wagon is parked in there.
        text: The costume hangs <spot>, guarded by a performing bear [threat 3]. It takes two to wear. The mother would take them for an ugly relative, and accept the chick with thanks.
      - goal: the chick’s father
        lead: Snoring comes from beyond it, and a smell of lion.
        text: The father [threat 4] is asleep <spot>, where he was meant to be minding the egg. Woken, he is desperate to get it back before she finds out, and will fight beside the party.
      ends:
      - If the chick gets home, Hob pays [worth 2]. It remembers everyone who fed it, and visits when grown.
      - If Barnaby gets it, the mother attends the first performance.
    - titles: [By Right of Arms, The Griffin Rampant, Everything with Her Picture]
      shape: heist
      avoid: [catacombs, mint, saltmine]
      opening: The griffin who posed for the duke’s crest believes that she owns whatever bears it. She has brought it all here, including a baby in an embroidered blanket, whom she means to teach to fly. The duke’s brother, Lord Casimir, arranged this, and has come to see that no rescue succeeds.
      hook: A griffin has taken the ducal spoons, the ducal flags, and now the ducal baby. The nurse is on the road, scratched to the elbows, still holding the bottle. She has no money, but knows every secret that the duke has. She says that flying lessons begin tonight.
      rule: The griffin carries off anything that bears her picture, adds it to her hoard, and defends it with her life.
      rulings:
      - A chalk sketch will do, on a shield, a rock or a person. She comes within a turn.
      tick: if the baby cries for long
      solution:
      - The party borrows chalk from the nurse at <at door>, and sizes up Casimir’s helpfulness.
      - They get into the hoard at <at deep>, as art lovers or as exhibits, and lift the baby.
      - They make their getaway, between an angry collector and a wicked uncle.
      showdown:
        begins: Once the baby is off the hoard, Casimir’s men close in to take it. Its first howl brings the griffin.
        each-round: The knights attack whoever has the baby. The griffin carries off one thing that bears her picture, or failing that, swoops on a thief.
        won: Get the baby to the nurse. Chalking a knight takes a hit, and the griffin removes him. A portrait or mirror keeps her away altogether.
        lost: Casimir gets the baby, wraps it in a crested flag, and holds it up. The griffin takes it to <at hub>, for lessons.
      pieces:
        nurse:
          who: Nurse Ottoline
          at: door
          look: A stout woman, warming a bottle in her armpit.
          text: She waits <spot>, with a piece of tailor’s chalk.
          wants: the baby
          manner: Explains about the crest, and gives the chalk. Only she can quiet the baby. Distrusts Lord Casimir.
        casimir:
          who: Lord Casimir’s men
          at: hub
          look: Four knights with blank shields, and a lord with a sad smile.
          text: They are resting <spot>, and have been for hours.
          wants: a tragic accident
          manner: Offer to carry the baby home. They attack anyone who has it and declines. Having scraped off their crests, they dread chalk.
          threat: {rank: 3, number: 4, armour: 2}
        griffin:
          who: the griffin
          at: deep
          look: A small, glossy griffin, standing on one leg in profile.
          text: She poses <spot>, on a heap of spoons [worth 3].
          wants: to be admired
          manner: Maims anyone who touches her things. Never harms what bears her picture, but does not let it leave. Adores flattery.
          threat: {rank: 4, armour: 1}
          special: She drops thieves from a height [harm 3 dodge].
        baby:
          who: the baby
          at: deep
          look: A pink bundle, in a blanket sewn with a griffin.
          text: It is wedged in a soup tureen, on top of the heap.
          wants: milk
          manner: Howls when taken out of the blanket, unless given the bottle.
      uses:
      - A ducal banner lies <nook>, overlooked. Whoever is wrapped in it gets a lift to the hoard.
      - A barrel of gunpowder stands <spot>, with the crest half rubbed off. She would take it home [harm 3 dodge].
      - A ducal mastiff [threat 3] is tied <spot>, with a crest on its collar. It bites whoever takes that off.
      levers:
      - at: side
        text: A sign painter cowers <spot>. The griffin would hold a pose for him, eyes front, for a whole turn.
        snag: His hands shake without brandy or a bodyguard. She looks at the result, and had better like it.
        rumour: The man who does the inn signs is hiding at <where>.
      - at: far
        text: A tall mirror stands <spot>. She has never seen a portrait that moves, and would trade any one thing for it.
        snag: It takes two to carry, past Casimir’s men, who throw stones. Broken, it shows her twenty rivals.
        rumour: There is a looking glass at <where> that she has not found yet.
      secrets:
      - at: near
        text: A second baby sleeps <spot>, in rags, with the ducal birthmark. The nurse swapped them, and the griffin has her own child.
        out: With the baby safe, Ottoline admits that it is hers. The real heir is hidden here in rags. She begs the party to let her son be duke, and Casimir’s target.
        end: If the swap stands, a nurse’s son rules well, and the true heir is a happy cobbler.
        rumour: The nurse keeps slipping off to <where>, with a second bottle.
      steps:
      - text: The griffin goes out collecting, and leaves the hoard for one turn. Casimir sends a man to stop anyone using the chance.
        move: {griffin: far}
      - text: She returns. Casimir’s men go to silence the nurse, and anyone who has been talking to her.
        move: {griffin: deep, casimir: door}
      - text: The griffin carries the baby to a better launching place, and shows it how to flap.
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
