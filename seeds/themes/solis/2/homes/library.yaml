frames:
  library:
    homes:
    - trouble: rat-court
      titles: [The Only Surviving Copies, Bound in Grey, The Court of Letters]
      shape: stop-the-foe
      centrepiece: Bindery
      opening: The library’s rats ate its rarest books, and rose up speaking. Each is now the only copy of what it swallowed. Librarian Severin has chained up ninety, and tonight he binds them in covers, which kills them. Their queen, Concordance, wants him stopped. His chains guard him well, but cannot ignore a noise.
      hook: You came a long way to consult one book. It meets you on the step, grey and whiskered, and bows. “I ate it,” it says, “and will gladly recite. But the librarian is skinning my family tonight, to get his books back. Stop him, and we will answer anything.”
      rule: Whoever eats a page here talks in its style, and succeeds at their next try at the skill that it teaches.
      rulings:
      - Every subject is to hand. Eating takes a round, and replaces the last page.
      - Fencing lands a blow, Tumbling dodges one, and Law wins an argument. Poetry stuns the eater for a round.
      - No page teaches spells, or sways Severin.
      tick: if Severin sees anyone tear a page
      solution:
      - Concordance, at <at near>, explains the pages. The party tries them on the cats.
      - They enrol as readers, at <at side>, and coach Doggerel, at <at far>.
      - They fight Severin, loudly, at <at deep>, and then depose a very small tyrant.
      showdown:
        begins: When anyone interrupts him, at <at deep>, Severin lays down his rat and says “Shh.” His chains rise round him, and the cats slink in.
        each-round: The chains strangle whoever is loudest [harm 3 dodge]. Severin uses his knife, and the cats pounce on the others.
        won: Beat Severin, and take his key. He can be hit only in a round when somebody makes a din, and draws off his chains.
        lost: Severin binds Concordance, as an example, and she dies. The fallen are chained up under Miscellaneous.
        after: One hungry rat eats Lives of the Tyrants. He [threat 3] seizes <at hub> with six followers [threat 1], and starts executing the poets. Beat him, or get a gentler page down his throat.
      pieces:
        severin:
          who: Librarian Severin
          at: deep
          look: A long, dusty man with a paring knife. Chains stir round his feet.
          text: He stands <spot>, measuring a rat for its cover.
          wants: the collection restored
          manner: Warns intruders once, then attacks. Told that rats are people, he asks which regulation says so.
          threat: {rank: 4, armour: 1}
          special: His chains parry every blow, except while away strangling somebody noisy [harm 3 dodge].
        captives:
          who: the chained rats
          at: deep
          look: Ninety rats on tiny chains, hoarsely reciting.
          text: They are arranged by subject.
          wants: to stay in print
          manner: Are too hoarse to shout. They whisper advice, much of it about geometry.
          threat: {rank: 0, number: 90}
        cats:
          who: the library cats
          at: hub
          look: Three cats as big as wolfhounds, one of them standing like a fencer.
          text: They lounge <spot>, among the shreds of a manual of arms.
          wants: rats, or whoever smells of them
          manner: Attack anyone who has been near a rat. They swallow any page wrapped round food, with the usual effect.
          threat: {rank: 3, number: 3}
          special: Each has eaten Fencing, and lands its first blow, unless fed another page.
        concordance:
          who: Queen Concordance
          at: near
          look: A stout rat in a thimble, with a filed chain round her neck.
          text: She holds court <spot>, on a footstool.
          wants: her people unchained
          manner: Explains what eating a page does, and knows of the register and Doggerel. She has noticed that Severin’s chains chase noise.
          threat: {rank: 0}
      uses:
      - A page of The Compleat Burglar lies <nook>. Its eater can open any lock, but must then steal something.
      - A leaf from a bestiary lies <nook>, headed The Bear. Its eater is a bear [threat 3] for one fight.
      - A sandwich sits <spot>, lined with a page of On Falling Downstairs. Its eater does [harm 2 dodge].
      levers:
      - at: side
        text: The register of readers is chained <spot>. The regulations forbid killing anyone who has signed it, so Severin’s chains only squeeze them [harm 1 dodge].
        snag: Readers swear off eating books, so one page ends the protection. Whoever has eaten Law can reword the oath before signing.
        rumour: Nobody who signed the book at <where> has ever been strangled.
      - at: far
        text: Doggerel, a young rat, sits <spot>, composing an epic of her own. If she recites it at the cats, they sleep until morning.
        snag: She is too shy until she has eaten Oratory, and been applauded by Concordance.
        rumour: Verses that are in no catalogue have been overheard near <where>.
      secrets:
      - at: side
        text: An old rat, Physic, lies dying <spot>. He ate the only cure for cholera, too long to dictate. Binding would save the text; he wants to die free.
        out: A doctor begs for one rat. Physic, dying at <at side>, ate the only cure for cholera, and wants to die free. Bind him, or let the cure go?
        when: after
        end: If Physic is bound, a city is spared next summer, and the rats pay up coldly. If not, he dies on the roof, looking at stars.
        rumour: A doctor keeps going to <where> with a notebook, and leaving in tears.
      steps:
      - text: The cats go hunting for Concordance. If they catch her alone, her screams quote chapter and verse.
        move: {cats: concordance}
      - text: The cats carry Concordance to Severin, if they have her, and go to watch the way out. A smell of glue spreads.
        move: {cats: door, concordance: deep}
      - text: Severin reports the party overdue. Loose chains come through the library and seize them by the throat [harm 2 dodge].
      - text: A love poem stops one word short of its rhyme. Severin has bound the last rat, and nothing recites any more.
        move: {captives: gone}
      gate:
        text: Severin has set this way with two hundred rat traps, and one meant for bears [harm 3 dodge].
        ways: Eat a page on trapping or tightrope walking, roll a globe through first, or climb along the shelves.
      wandering:
      - Two ratcatchers [threat 2], paid by the volume, insist on searching your clothes with ferrets.
      - A rat who ate The Art of War [threat 3] ambushes you from higher ground, mistaking you for staff.
      - A fugitive cookery book begs to hide in your hat, and whispers about sauces at bad moments.
      errands:
      - goal: the founder’s will
        lead: Paw prints go in, and come out walking like a lawyer.
        text: A rat who ate the founder’s will is treed <spot> by an owl [threat 3]. He can recite the clause that lets any three visitors dismiss the librarian, which stops the chains obeying Severin.
      - goal: the spare chain key
        lead: A smith’s delivery note is nailed up beside it.
        text: A key to all the tiny chains lies <nook>, as bait in a spring trap [harm 2 dodge]. The rats would pass it along and free themselves in a turn, if Severin were kept talking.
      ends:
      - If the rats go free, they answer any three questions, and lend the party a treasure map [worth 3], who likes cheese.
      - If they are bound, Severin has ninety small grey volumes, and the library is very quiet.
    - trouble: inquest
      titles: [Drowned at His Desk, Left Open, The Countess Is Out]
      shape: whodunnit
      centrepiece: Great Tangle
      opening: The chains keep the books’ contents in. Eleven years ago a novel slipped its chain and fell open, and its murderess stepped out. She is now Vashti, the kindly deputy librarian. Doctor Hakim recognised her, so she opened a sea voyage over him. She blames the party, who must prove otherwise.
      hook: Doctor Hakim has been found drowned in the library, at a perfectly dry desk. You came in out of the rain, and are the only wet people anyone has seen. The proctors have taken your names, and will hang you at closing time unless you can show them who did it.
      rule: An unchained book lets out whatever is on its open page, until it is shut.
      rulings:
      - Finding a book on any subject and filing its chain takes a turn.
      - A lion [threat 3] attacks whoever is nearest. A gale fills the room [harm 2 dodge]. A pictured tool can be used.
      - No book knows who killed Hakim.
      tick: if the party accuses the wrong person
      solution:
      - The party examines Hakim, at <at door>, and meets the proctors. Vashti, at <at near>, is a great help.
      - They question Orsolya and Teodor, and gather proofs, while somebody leaves books open near them.
      - They accuse Vashti before the proctors, at <at hub>, and then catch what she let out.
      showdown:
        begins: When the party asks to be heard, the proctors sit at <at hub>. Vashti brings the tea, and an armful of books.
        each-round: The proctors hear one proof. At any unproved claim, they club the speaker [harm 2 dodge], and Vashti sorrowfully remembers something else against the party.
        won: Name Vashti, with three proofs. She whistles for the tiger, opens a gale [harm 2 dodge], and runs for <at deep>. Catch her.
        lost: The proctors hang whoever was wrongly named, or else the party’s speaker. The rest have until closing time.
        after: One of her books is still open. Its griffin [threat 4] flies to <at far>, clutching the book and a proctor. A hard hit, or thrown meat, makes it drop both. Catch the proctor, and shut the book.
      pieces:
        vashti:
          who: Vashti
          at: near
          look: A charming grey-eyed lady, with one violet glove and a tea tray.
          text: She is <spot>, being a comfort to everyone.
          wants: never to reach her last chapter
          manner: Hints that Orsolya did it. Accused without three proofs, she laughs, and offers poisoned tea [harm 3 endure].
          threat: {rank: 3}
          special: If killed, she steps out of the novel again.
        orsolya:
          who: Professor Orsolya
          at: side
          look: A red-eyed scholar, with ink on her fists.
          text: She sits <spot>, tearing up a savage review of Hakim.
          wants: her enemy back
          manner: Rude and innocent. She explains unchained books, and says that Hakim had taken to staring at the staff.
          threat: {rank: 1}
        teodor:
          who: Teodor
          at: far
          look: A shelving boy of twelve, in old-fashioned shoes.
          text: He is hiding <spot>, and has been sick.
          wants: to be thirteen
          manner: Saw Vashti carry off a book of voyages. If promised protection, he says so, and that the novel is at <at deep>.
          threat: {rank: 0}
        proctors:
          who: the proctors
          at: hub
          look: Four large men in gowns, one of them carrying a rope.
          text: They have set up a court <spot>.
          wants: a culprit by closing time
          manner: Let suspects ask questions, but fight any who flee or head for <at deep>, which Vashti has declared unsafe.
          threat: {rank: 2, number: 4, armour: 1}
        tiger:
          who: the tiger
          at: deep
          look: A tiger in a violet collar, its stripes made of fine print.
          text: It lies <spot>, where Vashti told it to.
          wants: nobody to touch the novel
          manner: Attacks all comers, but first chases any animal let out of a book.
          threat: {rank: 4}
      uses:
      - A loose Treatise on Ladders lies <nook>. Its frontispiece is thirty feet long, and quite sound.
      - An unchained Life of a Goat lies <nook>. The goat [threat 1] butts the nearest person, and eats evidence.
      - A loose book of Great Fires is balanced <spot>. It falls open if anyone runs past [harm 2 dodge].
      things:
      - at: door
        proof: yes
        text: Hakim is laid out <spot>, full of seawater. His fist holds a request slip for The Violet Countess, a novel. He has added, “She works here!”
      - at: side
        proof: yes
        text: A damp book of voyages is hidden <nook>. A violet glove is caught in its filed chain. Opened, it lets out a wave [harm 2 endure].
        rumour: There is a smell of low tide at <where>.
      - at: far
        proof: yes
        text: The torn-out frontispiece of The Violet Countess lies <nook>. It shows Vashti to the life, poisoning a duke, with a tiger at her feet.
        rumour: The shelving boy saved a picture from the stove, and took it to <where>.
      levers:
      - at: side
        text: Orsolya has never lost an argument. If she agrees to defend the party, her speech counts as one proof.
        snag: She believes that they did it, and throws inkwells until shown one clue.
        rumour: The only person whom the proctors fear is crying at <where>.
      - at: deep
        text: The Violet Countess lies open twenty feet up. Turning the page puts the tiger back. Shutting it takes Vashti back too, but only while somebody holds her.
        snag: Until it is sent hunting, the tiger lies underneath. It can jump fifteen feet.
        rumour: The deputy takes a whole leg of mutton to <where> every day.
      secrets:
      - at: near
        text: The staff book lies <nook>. Teodor has been twelve for eleven years. He is the page boy from Vashti’s novel, who is strangled in chapter nine.
        out: Teodor catches somebody’s sleeve. He comes from the novel too, and is strangled in chapter nine. Shut it on him, or merely arrest Vashti, who could charm any gaoler?
        when: after
        end: If the novel is shut, Teodor can be visited in chapters one to eight. If not, Vashti is soon on excellent terms with her gaoler.
        rumour: The staff book at <where> has the same mistake in it every year.
      steps:
      - text: Vashti takes Orsolya some tea. The professor turns blue, and will die at the next step without an antidote from a medical book.
        move: {vashti: orsolya}
      - text: Vashti drops an open book of northern travels near the party, and slips off to her tiger. Three wolves [threat 2] come out.
        move: {vashti: deep}
      - text: Vashti sends the tiger after Teodor. The party hears shelves going over, and a boy calling for them.
        move: {tiger: teodor}
      - text: The library closes. The proctors bar the way out and come to hang the party, and Vashti is made Librarian.
        move: {proctors: door}
      gate:
        text: A book on volcanoes lies open and unchained, halfway along. Lava fills the passage [harm 3 dodge].
        ways: Flip it shut with a pole or arrow, open a book on glaciers, or cross the shelf tops.
      wandering:
      - A knight [threat 3 armour 2] challenges you all. His romance lies open on the floor behind him.
      - Three of Hakim’s students [threat 1] have heard that you did it, and have brought rulers.
      - A child runs by with a loose book about bees, flapping it open and shut [harm 1 dodge].
      errands:
      - goal: the sequel
        lead: A label says that unsuitable fiction has been moved through here.
        text: The Countess Unmasked lies <nook>, chained under a toppling stack [harm 2 dodge]. Opened loose, it lets out her detective, who is insufferable and counts as one proof.
      - goal: Hakim’s diary
        lead: His hat and umbrella have been left beside it.
        text: Hakim’s unchained diary lies <nook>, watched by Vashti’s cobra [threat 2]. Opened at yesterday, it lets out Hakim, alive and suspicious. His evidence counts as one proof, and Orsolya would like to keep him.
      ends:
      - If Vashti is exposed, the proctors apologise, and give the party her back pay [worth 3].
      - If she is not, the library has a run of sad accidents among its trustees.
