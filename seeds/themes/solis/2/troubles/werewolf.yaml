troubles:
  werewolf:
    about: A werewolf, and a full moon tonight.
    signs:
    - A suit of clothes is hidden <nook>, burst along every seam.
    - Bare footprints arrive <spot>, lengthen, and leave on four feet.
    - An almanac hidden <nook> has one night in each month bitten out.
    - A stake stands <spot>, with a steel trap chained to it, bitten through.
    - Wolfsbane is drying <nook>, tied with a child’s hair ribbon.
    - What remains of a ram lies <spot>. Its bell has been neatly unbuckled.
    - Somebody has stowed a bullet mould <nook>, and half a christening spoon.
    - Human fingernails are scattered <spot>, ten of them, pushed out whole.
    - A razor waits <nook>, worn thin as a grass blade.
    - Dogs lie belly up <spot>, and will not be coaxed over.
    - The red hood left <nook> has been mended several times.
    - A pedlar sits <spot>, looking at a small bite and saying it’s nothing.
    - Hidden <nook>, not very well, are a marrowbone and a good umbrella.
    - Tucked <nook> is an undertaker’s diary, with the full moon kept hopefully free.
    - Grey hair clings to a post <spot>, well above your head.
    - A smell of wet dog and lavender soap hangs <spot>.
    spread:
    - Something howled here at the last full moon, and <want> changes the subject when asked about the claw marks.
    - Paw prints go in here and boot prints come out, heading towards <foe>. Whatever was in the pockets stayed behind.
    - The neighbours barricaded themselves in here with all their silver when they heard about <foe>, then began to suspect each other.
    - A werewolf woke up here one bad morning, and crept away towards <want> without stopping to look for its belongings.
    - A watchdog bolted from this place on the night that <foe> passed, and whatever it guarded is there for the taking.
    - Shreds of a nightshirt mark a trail from here to <want>, and nobody has dared to follow it in and loot the place.
    wandering:
    - A man bitten by a goose begs to be chained up, just in case.
    - Villagers with one silver fork between them take turns going in front.
    - Real wolves slip past, moving their cubs somewhere safer.
    - A grandmother invites you to check her teeth, tired of the remarks.
    plots:
    - titles: [Miss Tierney’s Night Off, Who Will Lock the Chain, Class Dismissed]
      scale: place
      avoid: [abbey, bathhouse, caravanserai, fortress, glacier, glasshouse, hollow-tree, kilns, library, mint, observatory, playhouse]
      shape: hunter
      opening: Every full moon Miss Tierney, the schoolmistress, comes here, away from the village, to be chained. Today she changed early, and broke her keeper’s leg. Six pupils have followed her with a birthday cake, and are now hiding. Only a silver bullet can kill her, and she is the best teacher the parish ever had.
      hook: An old man crawls out to the road, dragging a broken leg. The schoolmistress is a wolf tonight, he says, and there are six children in there with her. Get them out, get her chained, and do not hurt her. He offers his silver-headed stick.
      rule: The wolf is still a teacher, and loses a round correcting any mistake in grammar, spelling or sums.
      rulings:
      - The player must say it, as in “Me and him runned”. Each person gets one at each meeting.
      - She then goes for whoever made it, which is how to lure her.
      - A written mistake holds her while the party leaves a location.
      tick: when a child is left alone
      solution:
      - The party stalls the fathers, meets the wolf, and catches the big ones at <at side>.
      - They carry the little ones from <at deep> to <at door>, mangling their grammar.
      - They build her a trap, and hold it against her admirers.
      showdown:
        begins: The party picks a room, and rigs it. Once the children are out, the wolf comes to whoever stands there making mistakes. The fathers follow.
        each-round: She bites the bait, unless she is correcting. The fathers need three rounds for a clear shot, and club anyone who spoils their aim.
        won: Chain her, or shut her in until dawn, unhurt. It takes two people to collar her, while she is correcting.
        lost: The fathers fire, and Miss Tierney dies in her cardigan. The bait will change next month.
        after: Her howling brings four wild wolves [threat 2] and their leader [threat 3], to dig her free. Mistakes mean nothing to them. They leave once the leader is beaten, or shoved within her reach.
      pieces:
        wolf:
          who: Miss Tierney
          at: hub
          look: A wolf as big as a pony, in a cardigan.
          text: She sniffs at a dropped candle <spot>.
          wants: the children
          manner: Hunts the nearest child, through any adult. She walks into no trap until all six are out.
          threat: {rank: 5}
          special: Her bite breaks thighs, and may be catching [harm 3 endure].
        big:
          who: the big ones
          at: side
          look: Three children of ten, with catapults.
          text: They are daring each other <spot>.
          wants: to see the wolf
          manner: Slip away unless given a job. They know about her corrections, and have pinched the collar’s key.
        small:
          who: the little ones
          at: deep
          look: Three children of six, holding up a cake.
          text: They wait <spot>, ready to shout Surprise.
          wants: to give Miss her cake
          manner: Leave only if somebody promises to deliver the cake. They sing when frightened, and must be carried.
        hunters:
          who: the fathers
          at: door
          look: Four men with a lantern, melting down a spoon.
          text: They are casting one silver bullet <spot>.
          wants: their children, and a pelt
          manner: Fight anyone who protects the wolf. Told who she is, they call it slander. They take charge of rescued children.
          threat: {rank: 2, number: 4}
      uses:
      - A dreadful essay lies <nook>. It gives its reader three extra mistakes.
      - A satchel of aniseed balls lies <nook>. Scattered, they hide a child’s scent.
      - An old wolf pit gapes <spot> [harm 2 dodge]. It would hold her for two rounds.
      levers:
      - at: far
        text: Her chain lies <spot>, with a padlocked collar. It can be fixed anywhere, and is sure to hold until dawn.
        snag: The collar is locked shut, and the big ones have the key.
        rumour: She always spends the night at <where>.
      - at: near
        text: Her knitting lies <nook>, in the same wool as the wolf’s cardigan. Shown it, the fathers believe, and put away their bullet.
        snag: They then insist on helping, and their shocking grammar draws her.
        rumour: Miss Tierney left her workbag at <where>.
      secrets:
      - at: far
        text: A letter from Miss Tierney lies <nook>. If ever she bites a child, the finder must tell the parish.
        out: The smallest child has crept back, and shows the party a nipped finger. The fathers ask whether anyone was bitten. Tell them, or hide it?
        when: after
        end: If they tell, the parish loses its teacher and shuns a child. If not, there must be two chains next month.
        rumour: She leaves a letter at <where> every month, just in case.
      steps:
      - text: The wolf finds the big ones’ scent. They scatter ahead of her.
        move: {wolf: side, big: far}
      - text: The fathers come in with their bullet, and loose arrows at the first thing that moves [harm 2 dodge].
        move: {hunters: near}
      - text: The little ones start singing Happy Birthday. The wolf and the fathers both run towards it.
        move: {wolf: small, hunters: small}
      - text: The singing stops, and there is one shot. In the morning she will remember everything.
        move: {small: gone}
      gate:
        text: The keeper’s iron gate has slammed across this way. Only a child could fit between the bars.
        ways: Send a child for the bolt, lever it up, or let the wolf go through it.
      wandering:
      - Three real wolves [threat 2] have come to her howling, and cannot spell.
      - A father’s mantrap lies in the path, under sacking [harm 2 dodge].
      - The school inspector [threat 1] asks where he might find Miss Tierney.
      errands:
      - goal: the class register
        lead: A red pencil lies at the way in.
        text: The register lies <spot>, in a den of badgers [threat 2]. It has forty names. Read slowly, it keeps her sitting for a whole step.
      - goal: wolfsbane icing
        lead: Purple flowers grow at the way in.
        text: Wolfsbane grows <spot>, over a crumbling drop [harm 2 dodge]. Put on the cake, it turns her back into a woman for tonight. She would never refuse the children’s cake.
      ends:
      - If all six get out and she lives, the keeper gives his stick [worth 2], and she teaches any of the party to read.
      - If she is shot, the new master uses a cane.
    - titles: [Bitten by a Solicitor, The Man in the Wolf, Sold with Vacant Possession]
      avoid: [abbey, ashlands, bathhouse, caravanserai, catacombs, desert, glasshouse, hollow-tree, hulk, kilns, library, lighthouse, mint, observatory, playhouse, saltmine, sea-caves, skerries]
      shape: two-factions
      opening: A wolf was bitten by a solicitor, and each full moon he becomes one. As Mr Lupton he has penned his own pack here, to sell it to Madame Sable, a furrier. The sale completes tonight. The pack cannot bring itself to bite him.
      hook: A young wolf drops a legal document at your feet. It gives her family until tonight to vacate their skins. The signature is her father’s. Pinned to it is a furrier’s card, offering good wages for help with a delivery.
      rule: Whoever is served with Lupton’s stamped paper cannot do the one thing that it forbids, until somebody else tears it up.
      rulings:
      - Serving takes a touch [harm 0 dodge]. Every trapper carries one blank sheet, which can be stolen.
      - “No biting”, “No following” and “No signing” all work. A paper cannot harm, or command.
      - Lupton and the trappers tear up each other’s, which takes a round.
      tick: when the party changes sides
      solution:
      - The furrier offers wages, at <at near>. The pack begs for help, at <at far>.
      - The party frees Greymuzzle, and finds the cub and the stick.
      - They fight for one side at the signing, and strike off a sheep.
      showdown:
        begins: Everyone gathers round Lupton for the signing. Battle breaks out when the party declares for the pack, or for Madame Sable.
        each-round: The other side attacks, with nets or teeth. Lupton bites one of the party, or serves them with “No fighting”.
        won: Rout the other side. The trappers run once three are down, and the sale is off. The pack gives in once Greymuzzle is netted.
        lost: If the trappers beat the party, the pack is skinned. If the wolves do, they lame one person for life, and escape.
        after: A sheep [threat 1] that Lupton bit has stolen his stamp, and opened chambers at <at hub>. She is serving “No leaving” on everyone, with two rams [threat 3] for bailiffs. Take the stamp, or serve her “No practising”.
      pieces:
        lupton:
          who: Mr Lupton
          at: deep
          look: A lean solicitor in wig and spectacles, scratching his ear with a foot.
          text: He drafts <spot>.
          wants: completion
          manner: Serves “No interfering” on anyone who argues. He denies being a wolf.
          threat: {rank: 3}
          special: His bite leaves its victim talking like a solicitor [harm 2 resist].
        pack:
          who: the pack
          at: far
          look: Seven wolves in a chalk square, with “No escaping” in their mouths.
          text: Greymuzzle, Lupton’s mate, watches <spot>.
          wants: him back as he was
          manner: Understand speech, and attack anyone who wounds Lupton. They dare not fight trappers while the cub is caged. Once her paper is torn, Greymuzzle follows the party.
          threat: {rank: 2, number: 7}
        fur:
          who: the trappers
          at: near
          look: Five men with skinning knives.
          text: They are oiling traps <spot>.
          wants: seven pelts
          manner: Net anyone who helps a wolf.
          threat: {rank: 2, number: 5, armour: 1}
          special: Their nets pin a victim [harm 1 dodge].
        sable:
          who: Madame Sable
          at: near
          look: A woman in forty ermines.
          text: She waits <spot>.
          wants: a coat
          manner: Pays [worth 3] for herding the pack to the signing. Killing her changes nothing, as she has heirs.
      uses:
      - Three blank stamped sheets lie <nook>, with a pen.
      - A bear [threat 4] sits <spot>, with “No mauling” in its mouth. The paper is getting soggy.
      - The deposit [worth 3] lies <spot>, in a ring of wolf traps [harm 2 dodge].
      levers:
      - at: side
        text: Lupton’s own cub is caged <spot>, labelled Lot Eight. Once it is safe, the wolves will fight beside the party.
        snag: A trapper [threat 2] guards it, and it comes out only for Greymuzzle.
        rumour: Something small is whimpering at <where>.
      - at: hub
        text: A well-gnawed stick is buried <nook>. Thrown, it takes Lupton out of the battle, since he cannot help fetching it.
        snag: Only Greymuzzle can find it, and her digging brings the trappers.
        rumour: The wolf’s favourite thing is buried at <where>.
      secrets:
      - at: side
        text: A conveyance lies <nook>. Lupton is selling seven wolves to buy a forest, where three hundred others would be safe for ever.
        out: Lupton shows the deed to a forest for three hundred wolves, which the pelts were to buy. The party could pay instead. Do they sign for the debt [worth 4], or refuse?
        when: after
        end: Unless somebody pays, the forest is felled, and wolves come down to the farms.
        rumour: The solicitor has been pricing trees at <where>.
      steps:
      - text: The trappers go to measure the pack, and shave one as a sample.
        move: {fur: far}
      - text: Lupton comes out to serve “No leaving” on strangers, and bites refusers.
        move: {lupton: hub}
      - text: Madame Sable has the pack driven to Lupton, and objectors netted.
        move: {fur: lupton, sable: lupton, pack: lupton}
      - text: The sale completes. He wakes at dawn, among the pelts.
        move: {pack: gone, fur: gone, sable: gone}
      gate:
        text: A bailiff [threat 3] stands here, pressing “No passing” into every hand.
        ways: Keep your hands full and mouth shut, serve him first, or burn his stack.
      wandering:
      - A sheep [threat 1], bitten last month, offers to represent the party.
      - A trapper’s hound [threat 2] drags a sprung trap behind it, like a flail.
      - A process server [threat 2] holds out a hand to shake, with “No weapons” palmed in it.
      errands:
      - goal: the first solicitor
        lead: A wig hangs on a thorn at the way in.
        text: The solicitor who bit him lives <spot>, gone wild, on all fours [threat 3]. Beaten or fed, he strikes Lupton off, and no paper of his binds anyone.
      - goal: an early dawn
        lead: A cock’s feather lies at the way in.
        text: A cockerel is cornered <spot> by foxes [threat 1], beside a shuttered lantern. A crow and a flash pass for dawn, and make Lupton a wolf again for one step.
      ends:
      - If the pack lives, it comes once, wherever the party howls. Lupton sends a bill.
      - If the sale completes, Madame Sable pays, and next month Lupton sues everyone, weeping.
    - titles: [One of You Seven, The Wolf-Finder, Always One Village Behind]
      avoid: [abbey, bathhouse, caravanserai, catacombs, desert, fortress, glacier, glasshouse, kilns, library, mint, observatory, playhouse, saltmine, sea-caves, skerries]
      shape: whodunnit
      opening: Wolf-finder Radomir has hunted a werewolf through twelve villages, never guessing that it is himself. He has camped here with seven suspects, and means to shoot them at moonrise. His laundress, Dunja, knows, and has framed one of them, Gavril, because she loves her master.
      hook: A woman catches your bridle. The famous wolf-finder has her brother Gavril and six others tied up, and will shoot them at moonrise. He will free them for three proofs against somebody else. She offers her savings, and her one silver sixpence.
      rule: Silver grows warm near anything that the werewolf has touched, and blisters its bare skin.
      rulings:
      - It warms to each proof, and to all the suspects, whom Radomir roped.
      - It warms to Radomir too. He blames a tuft of the beast’s fur that he wears.
      - He and his disciples wear gloves and masks against bites, and let nobody touch them or the suspects.
      tick: when the party accuses one of the seven
      solution:
      - The party hears Dunja and Radomir, and everything points to Gavril.
      - The sixpence leads them to the shirts at <at side>, the tracks at <at far> and the diary at <at deep>.
      - They convince and bind Radomir, and then hear a second howl.
      showdown:
        begins: Radomir hears the charge at <at hub>, pistol in hand. The moon is nearly up, and he keeps scratching.
        each-round: He shoots at anyone who accuses without a proof to show. Once he is named, his disciples spear the accuser.
        won: Convince Radomir himself, with three proofs. He calls off the disciples, and holds out his wrists to be bound.
        lost: He shoots Gavril, or whoever else was wrongly named. Then he becomes the wolf [threat 5], and the other suspects are still tied up.
        after: The moon rises. Radomir’s bonds hold, but Dunja, whom he nipped last month, becomes a second wolf [threat 4]. She drags Gavril to <at side>. Shoot her with his pistol, or bind her while she nuzzles one of his shirts.
      pieces:
        foe:
          who: Radomir
          at: hub
          look: A grave, courteous man in a hunter’s leather mask and a mourning band.
          text: He loads a pistol <spot>.
          wants: the beast that killed his wife
          manner: Tested the suspects with a silver spoon, which blistered Gavril. Accused without three proofs, he laughs, and the second time he shoots.
          threat: {rank: 4, armour: 1}
          special: His pistol has silver bullets [harm 3 dodge].
        seven:
          who: the suspects
          at: hub
          look: Seven villagers on a rope. One is very hairy, with a blistered hand.
          text: They kneel <spot>.
          wants: somebody else to be guilty
          manner: Six accuse the hairy one, Gavril. He says that the spoon was wet, and smelled of washday.
        dunja:
          who: Dunja the laundress
          at: near
          look: A red-armed woman, sewing up a shirt.
          text: She works <spot>.
          wants: him never to know
          manner: Swears that she saw Gavril change. Challenged about the spoon, she admits dipping it in lye, but not why.
          threat: {rank: 1}
        boys:
          who: Radomir’s disciples
          at: far
          look: Four young zealots with silvered spears.
          text: They are trampling some tracks <spot>.
          wants: a kill
          manner: Attack anyone who studies the tracks, or slanders their master. They joke about his missing toe.
          threat: {rank: 2, number: 4}
      things:
      - at: side
        text: Twelve shirts are hidden <nook>, all burst from within, and all marked R.
        rumour: A bundle at <where> never gets washed.
        proof: yes
      - at: far
        text: Last night’s wolf tracks cross a patch of mud <spot>, and turn into bare feet. One toe is missing.
        rumour: There are footprints at <where> that change their mind.
        proof: yes
      - at: deep
        text: Radomir’s diary lies <nook>. In every village the killings began on the night after he arrived.
        rumour: The wolf-finder sleeps alone, at <where>.
        proof: yes
      uses:
      - A silver candlestick [worth 2] lies <spot>, as bait in a wolf trap [harm 2 dodge]. It would make a club.
      - Radomir’s wolfhound [threat 3] is chained <spot>. It attacks everyone but him, from whom it cowers.
      - A silver-plated chain lies <nook>, long enough for one prisoner.
      levers:
      - at: door
        text: A prayer book lies <nook>, with silver under its cover. Radomir would swear on it barehanded, and the blister would be a proof.
        snag: He swears only to answer a witness, so Dunja must be brought to accuse him.
        rumour: The priest dropped something heavy at <where>.
      secrets:
      - at: deep
        text: A locket lies <nook>, showing his wife and son, the wolf’s first victims. To unmask him is to tell him who killed them.
        out: Bound, Radomir asks who killed his wife, then. Dunja begs the party to say that it was the wolf that bit him. Tell the truth, or the lie?
        when: after
        end: Told the truth, he asks to be shot. Told the lie, he lives, and needs a keeper every month.
        rumour: He looks at something small every night, at <where>.
      steps:
      - text: Radomir flogs Gavril for a confession. Dunja goes to sit on the hidden shirts.
        move: {dunja: side}
      - text: The disciples go to fetch their master’s diary, and spear anyone who is reading it.
        move: {boys: deep}
      - text: The disciples return, with orders to rope the party as suspects. Radomir’s voice is getting deeper.
        move: {boys: hub}
      - text: The moon rises. Radomir becomes the wolf [threat 5], among people who are tied up.
        move: {seven: gone}
      gate:
        text: Silver wire is strung across this way, tied to a swivel gun [harm 3 dodge].
        ways: Step through slowly, trip it from a distance, or unhook the wire and keep it.
      wandering:
      - Six villagers [threat 1] with torches think that one of the party has odd eyebrows.
      - A real wolf [threat 2] is following Radomir’s scent, wagging its tail.
      - A suspect’s mother offers a poisoned pie for the wolf-finder, and a taste [harm 2 endure].
      errands:
      - goal: the survivor
        lead: A trail of old bandages leads in.
        text: A mauled shepherd hides <spot>, and shoots at shadows [harm 2 dodge]. The wolf that bit him wore one thick glove. He kept it, and it is a proof.
      - goal: the cure
        lead: Wolfsbane has been picked here lately.
        text: Dunja’s still bubbles <spot>, giving off fumes [harm 2 endure]. It needs only a drop of Radomir’s blood, knowingly given. Then it cures him.
      ends:
      - If the suspects are freed, their families pay [worth 2], and the party may keep the silver bullets [worth 2].
      - If he changes unbound, he wakes among the dead, swears vengeance, and moves on to a thirteenth village.
