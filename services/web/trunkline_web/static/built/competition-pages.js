// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
import{$b as Ft,A as yt,Ab as ge,B as w,Ba as _t,Bb as Je,C as _e,D as Re,Da as kt,Ea as N,Fa as W,Ga as _,H as fo,Ha as q,I as h,J as vt,Ka as H,La as qe,Ma as He,Mb as Ln,N as S,Na as Oe,Nb as rt,Oa as Tt,Ob as Ve,Pa as K,Pb as Et,Qa as M,Qb as Ke,Ra as ze,Rb as At,Sb as Pt,Tb as Nt,Ub as Ie,Va as bo,Vb as Rt,Wa as yo,Wb as Mt,X as je,Xb as L,Yb as Bt,Z as Y,_ as ue,aa as V,ac as vo,ba as G,bc as _o,cc as Gn,da as D,f as i,g as Bn,gb as Cn,h as m,hb as B,ib as E,ja as go,jb as oe,k as ae,ka as Ue,kb as xt,l as $t,lb as z,m as wt,mb as F,o as bt,p as at,pa as U,pb as St,q as po,qa as R,qb as Ot,ra as Se,rb as x,sa as b,tb as It,u as be,ua as $o,ub as k,v as ho,va as ne,vb as pe,w as de,wa as T,wb as ie,xa as re,xb as fe,y as Fn,yb as Z,z as t,za as wo,zb as Me}from"./chunk.js";var se=e=>q(e.map(({username:n})=>`⁨${n}⁩`));function Ct(e){let{players:n}=e,o=se(n);return e.type==="announced"?t("{names} wrote to everyone:",{names:o}):{clocks_paused:t("An organiser paused the clocks of {names}.",{names:o}),clocks_resumed:t("An organiser resumed the clocks of {names}.",{names:o}),time_added:t("An organiser gave {time} more to {names}.",{names:o,time:qe(e.data.seconds??0)}),game_ended:t("An organiser ended the game of {names} on its scores.",{names:o}),player_forfeited:t("An organiser ruled that {names} forfeits a game.",{names:o}),player_substituted:t("{newcomer} took the place of {leaver}.",{leaver:se(n.slice(0,1)),newcomer:se(n.slice(1))}),table_reseated:t("An organiser had a table dealt again for {names}.",{names:o}),result_corrected:t("An organiser corrected the result of {names}.",{names:o})}[e.data.ruling]??t("An organiser made a ruling on {names}.",{names:o})}var it=1e3,[qs,Hs]=[2,50],Lt={id:"",through:0,notices:[]};async function Ee(e){if(!e.organiser_id)return[];let{at:n,where:o}=Z(e),{id:s,through:a,notices:r}=Lt.id===e.id?Lt:{id:e.id,through:await zs(e),notices:[]},l=await G(`GET ${n}/feed`,{...o,after:String(a)},it),c=l.filter(d=>d.type==="announced"||d.type==="ruling_made");return Lt={id:s,through:l.at(-1)?.seq??a,notices:[...c.reverse(),...r]},Lt.notices}async function zs(e){if("last_feed_seq"in e)return Math.max(0,e.last_feed_seq-it);let n=async a=>{let r={ladder_id:e.id,after:String(a),limit:1};return(await h("GET /v1/ladders/{ladder_id}/feed",r)).items.length>0},[o,s]=[0,it];for(;await n(s);)[o,s]=[s,2*s];for(;s-o>it/2;){let a=(o+s)/2;await n(a)?o=a:s=a}return Math.max(0,s-it)}function Ze(e){let n=e.find(({type:a})=>a==="announced"),o=e.filter((a,r)=>r<qs||a===n),s=e.filter(a=>!o.includes(a)).slice(0,Hs);return i`
    ${o.length?k(o,Wn,""):m}
    ${s.length?i`<details>
            <summary>${t("Earlier messages and rulings")}</summary>
            ${k(s,Wn,"")}
          </details>`:m}
  `}function ko(e){let n=e.find(({type:o})=>o==="announced");return n?k([n],Wn,""):m}var Wn=e=>i`
  <div class="row">
    <span class="lines">
      <small>${Tt(e.at)} · ${Ct(e)}</small>
      <span
        class="said"
        dir="auto"
        .textContent=${e.type==="announced"?e.data.text:e.data.reason}
      ></span>
    </span>
  </div>
`;function Gt(e){let{at:n,where:o}=Z(e),s=T(async r=>{let l=r.text("text").replaceAll(`\r
`,`
`);await h(`POST ${n}/announcements`,o,{text:l}),r.clear(),ue(t("Your message is sent."))}),a=xt(t("It goes to every member's inbox, and anyone can read it"),"text","");return B(a,t("Send to all"),s,{button:""})}var Yn=e=>e.holds.map(n=>i`<p class="note"><span>${Js(n,e)}</span></p>`);function Js({reason:e,until:n},{season:o,table_size:s,member_count:a,you:r}){let l={when:n?M(n):"",number:o?.number??0};switch(e){case"ladder_paused":return t("The organiser has paused this ladder. Nobody is paired or challenged until it resumes.");case"season_quiet":return t("Season {number} is nearly over, so no new game starts until it closes on {when}.",l);case"season_closing":return t("Season {number} is closing. Its last games are being scored.",l);case"too_few_members":return w("A game needs {count} more member.","A game needs {count} more members.",s-a);case"you_are_paused":return t("You are paused, by your choice or after a forfeit or a suspension, and get no new games until you come back.");case"on_vacation":return _e("You are on <link>vacation</link>, so you get no new game until {when}.",{...l,link:c=>i`<a href="/settings/vacation">${c}</a>`});case"resting":return t("You resigned too many games before your opponent had moved, so you get no new one until {when}.",l);case"enough_games":return w("You are playing {count} game, and asked for no more at once.","You are playing {count} games, and asked for no more at once.",r?.running_games??0);default:return t("No new game starts for now.")}}var To=(e,n)=>i`
  <section class="card" aria-label=${t("Your membership")}>
    ${e.you&&Ke(e.you)?Zs(e,e.you,n):[Vs(e),Yn(e)]}
  </section>
`;function Vs(e){let{id:n,you:o,access:s}=e,a=o?.status==="invited",r=s==="open"&&o?.status!=="removed";if(!a&&!r&&!ge(e))return Ks(e);let l={ladder_id:n},c=()=>h("POST /v1/ladders/{ladder_id}/join",l,{}),d=()=>h("POST /v1/ladders/{ladder_id}/leave",{...l,if_status:"invited"});return S()?.guest??!0?i`
      <p>${t("Ladders are for players with an account.")}</p>
      <div class="actions">
        <a class="button primary" href=${de("/sign-up")}>${t("Sign up to join")}</a>
        <a class="button" href=${de("/sign-in")}>${t("Sign in")}</a>
      </div>
    `:i`
    <p>${a?t("You are invited to this ladder."):t("You are not in this ladder.")}</p>
    <div class="actions">
      ${ne(t("Join the ladder"),c,{kind:"primary"})}
      ${a?ne(t("Decline"),d):m}
    </div>
  `}function Ks({organiser_username:e,you:n}){let o=S(),s=e?i`<a href=${be(e)}><bdi>${e}</bdi></a>`:t("the organiser");if(o&&!o.guest){let a=i`<b><bdi>${o.username}</bdi></b>`;return i`<p>
      ${n?.status==="removed"?t("The organiser has removed you from this ladder."):m}
      ${_e("You need an invitation to join. Ask {organiser} to invite your username, {username}. The invitation will show here and in your inbox.",{organiser:s,username:a})}
    </p>`}return i`
    <p>
      ${_e("You need an invitation to join, and an account alone does not let you in. Sign up for a username, and then ask {organiser} to invite it. If you are invited already, sign in.",{organiser:s})}
    </p>
    <div class="actions">
      <a class="button" href=${de("/sign-up")}>${t("Sign up")}</a>
      <a class="button" href=${de("/sign-in")}>${t("Sign in")}</a>
    </div>
  `}function Zs(e,n,o){let{id:s,format:a,holds:r}=e,l={ladder_id:s,if_status:n.status},c=g=>h("POST /v1/ladders/{ladder_id}/join",l,g),d=n.status==="paused",u=E(t("Games at once"),"max_games",{type:"number",value:n.max_games,min:1,max:rt}),p=T(g=>c({max_games:g.number("max_games")})),f=i`<b>${n.rating}</b>`;return i`
    <p>
      ${n.provisional?_e("Your rating is {rating}, a guess until you have played ten games.",{rating:f}):_e("Your rating is {rating}.",{rating:f})}
      ${r.length?m:Xs(a,o)}
    </p>
    ${Yn(e)}
    ${a==="rated"&&!d?B(u,t("Set"),p,{kind:"inline",button:""}):m}
    <div class="actions">
      ${d?ne(t("Come back"),()=>c({}),{kind:"primary"}):Qs(e)}
      ${ea(e)}
    </div>
  `}function Xs(e,n){return e==="rated"?t("You get a game as soon as there is a new opponent, which can take until another game ends."):n?t("You are in first place, so the challenges come to you."):t("Challenge a member above you to climb.")}function Qs({id:e,format:n}){let o=T(()=>h("POST /v1/ladders/{ladder_id}/pause",{ladder_id:e})),s={title:t("Pause, and give up a place?"),text:t("You change places at once with the next active member below you, and again each week that you stay paused. Coming back does not undo that. Nobody can challenge you meanwhile, and your running games go on."),yes:t("Pause")};return b(t("Pause"),n==="rated"?o:()=>x(s,o))}function ea(e){let n=T(()=>h("POST /v1/ladders/{ladder_id}/leave",{ladder_id:e.id})),o=[t("Your running games go on, and your rating is kept."),e.format!=="rated"&&t("If you return, you start last."),e.access!=="open"&&!ge(e)&&t("You will need a new invitation to return.")],s={title:t("Leave this ladder?"),text:o.filter(Boolean).join(" "),yes:t("Leave")};return b(t("Leave"),()=>x(s,n),{kind:"quiet"})}var ta=2e3,Dn=({holds:e})=>e.some(({reason:n})=>n==="season_closing");function Wt(e,n){Dn(e)&&setTimeout(()=>n.aborted||R(),ta)}var jn=({number:e})=>t("Season {number}",{number:e}),na=({min_games:e})=>e?w("A final place takes {count} game in the season.","A final place takes {count} games in the season.",e):t("Every member gets a final place.");function Un(e,n){let{number:o,status:s,started_at:a,closes_at:r}=n,l=s==="closed"?t("It ran from {start} to {end}.",{start:K(a),end:K(r)}):Dn(e)?t("Season {number} is closing.",{number:o}):t("Season {number} closes on {when}.",{number:o,when:M(r)});return i`<p class="faint">${l} ${na(n)}</p>`}function qn(e,{number:n}){let o={ladder_id:e.id,season:n},s=()=>Ot(vt("GET /v1/ladders/{ladder_id}/seasons/{season}/standings.csv",o),`season-${n}.csv`),a=t("Final table of season {number} (CSV)",{number:n});return ge(e)?b(t("CSV"),s,{kind:"small",icon:"download",label:a}):m}function xo({id:e},n,o){let s=a=>i`<a
      href="/ladders/${e}${a?`?season=${a.number}`:""}"
      aria-current=${a===o?"page":m}
      >${a?jn(a):t("Now")}</a
    >`;return n.length?i`<nav class="tabs" aria-label=${t("Seasons")}>${[void 0,...n].map(s)}</nav>`:m}function So(e,n){let{season:o}=e,s=n.filter(({status:r})=>r==="closed"),a=r=>i`
    <div class="row">
      <a class="lines" href="/ladders/${e.id}?season=${r.number}">
        ${pe(t("Season {number}: final table",{number:r.number}),t("Closed on {date}",{date:K(r.closes_at)}))}
      </a>
      ${qn(e,r)}
    </div>
  `;return!o&&!s.length?m:i`
    <section class="card" aria-label=${t("Seasons")}>
      <h2>${t("Seasons")}</h2>
      ${o?Un(e,o):i`<p class="faint">${t("No season is running.")}</p>`}
      ${o&&!Dn(e)?i`<div class="actions">${oa(e,o)}</div>`:m}
      ${s.length?k(s,a,""):m}
    </section>
  `}function oa({id:e,seasons:n},{number:o}){let s={title:t("Close season {number} now?",{number:o}),text:[t("Its running games end on their scores as they stand, or are dropped if nobody has moved. The final table is kept."),n?t("The next season begins at once, with the same ratings and places."):t("No other season follows.")].join(" "),yes:t("Close the season")},a=()=>h("POST /v1/ladders/{ladder_id}/seasons/{season}/close",{ladder_id:e,season:o});return b(t("Close the season"),()=>x(s,T(a)))}var Yt=(e,n)=>k(e,o=>i`
      <div class="row">
        <a class="lines" href="/games/${o.game_id}">
          ${o.players.toSorted((s,a)=>s.rank-a.rank).map(s=>aa(s,o))}
          <small>${[Tt(o.finished_at),sa(o)].filter(Boolean).join(" · ")}</small>
        </a>
        ${o.annulled?m:n?.(o)}
      </div>
    `,t("No game has finished yet."));function sa({annulled:e,annulled_reason:n,correction_reason:o,reason:s}){return e?t("Annulled: {reason}",{reason:n??""}):o?t("Corrected: {reason}",{reason:o}):s==="cancelled"?t("Cancelled, so only leaving counts"):""}function aa({rank:e,username:n,status:o,rating_before:s,rating_after:a},{annulled:r,reason:l}){let c=a===null||s===null?null:a-s;return i`<span>
    ${r||l==="cancelled"?"":H(e)}
    <b><bdi>${n}</bdi></b> ${yo({status:o})}
    ${c===null?m:Hn(c)}
  </span>`}var Hn=e=>i`<span class=${e<0?"lost":"gained"}
    >${e<0?"−":"+"}${Math.abs(e)}</span
  >`;var ra={already_playing:t("playing you"),rematch_too_soon:t("played you lately"),too_many_incoming:t("busy defending"),too_many_outgoing:t("finish a challenge first")};function Dt(e,n,o=s=>la(e,s)){if(!n.length)return i`<p class="empty">${t("Nobody has joined yet.")}</p>`;let s=a=>i`
    <tr class=${a.account_id===S()?.id?"mine":m}>
      <td class="number">${a.position??"–"}</td>
      <th scope="row">
        <span class="member">
          <span>
            <a href=${ho(e.id,a.username)}><bdi>${a.username}</bdi></a>
            <small>${ia(a)}</small>
          </span>
          ${o(a)}
        </span>
      </th>
      <td class="number"><b>${Ve(a)}</b></td>
      <td class="number">${a.season_wins??a.wins}/${a.season_games??a.games}</td>
    </tr>
  `;return i`
    <table class="card standings" aria-label=${t("Standings")}>
      <thead>
        <tr>
          <th class="number"><span class="unseen">${t("Place")}</span></th>
          <th>${t("Player")}</th>
          <th class="number">${t("Rating")}</th>
          <th class="number">${n[0].season_games===null?t("Won"):t("Won in season")}</th>
        </tr>
      </thead>
      <tbody>
        ${wt(n,a=>a.account_id,s)}
      </tbody>
    </table>
    ${n.some(a=>a.provisional)?i`<small>${t("A ? marks a rating that is still a guess, until ten games are played.")}</small>`:m}
  `}function ia(e){return"status"in e?[e.account_id===S()?.id&&t("you"),e.bot_account&&t("a program"),e.status==="paused"&&t("paused"),e.away_until&&t("away until {date}",{date:K(e.away_until)}),ra[e.why_not?.code??""]].filter(Boolean).join(", "):e.position===null?t("too few games"):""}function la({id:e,clock:n,allow_vacation:o},s){if(!("can_challenge"in s&&s.can_challenge))return m;let{username:a}=s,r=async()=>{let u=await h("POST /v1/ladders/{ladder_id}/challenges",{ladder_id:e},{username:a});await U(`/games/${u.id}`)},c=s.away_until&&o&&n.bank_seconds>=_?t("They are on vacation, so their clock stands still until they are back."):"",d={title:t("Challenge {username}?",{username:a}),text:[t("The game starts at once, and counts for your place and rating. Each player has {clock}.",{clock:ze(n)}),c].join(" "),yes:t("Challenge"),kind:"primary"};return b(t("Challenge"),()=>x(d,r),{kind:"small primary",label:t("Challenge {username}",{username:a})})}async function ca({params:e,query:n,signal:o}){let s={ladder_id:e.id},a=Number(n.get("season")),r=await h("GET /v1/ladders/{ladder_id}",s),l=Ke(r.you)&&!n.has("top")?r.you?.username:void 0,[c,d,u,p,f,g,y]=await Promise.all([D(),a?V("GET /v1/ladders/{ladder_id}/seasons/{season}/standings",{...s,season:a}):V("GET /v1/ladders/{ladder_id}/standings",{...s,around:l}),V("GET /v1/ladders/{ladder_id}/results",{...s,limit:8}),V("GET /v1/games",{...s,status:"running",limit:6}),r.you?G("GET /v1/games",{...s,status:"running",mine:!0}):[],G("GET /v1/ladders/{ladder_id}/seasons",s),Ee(r)]);je.whenAnyComes(R,o),Se(o),Wt(r,o);let $=`/ladders/${r.id}`,A=g.filter(({status:me})=>me==="closed"),I=A.find(({number:me})=>me===a),J=I??r.season,v=()=>p.items.filter(({you:me})=>me===null),O=!a&&d.items.some(({position:me,account_id:st})=>me===1&&st===S()?.id),te=(d.items[0]?.position??1)>1;return{title:r.name,view:()=>i`
      <header class="heading">
        <div>
          <h1><bdi>${r.name}</bdi></h1>
          <p class="faint">${Et(r,c)}</p>
        </div>
        ${Je(r)?i`<a class="button" href="${$}/organise"
                >${Y("settings")}${t("Organise")}</a
              >`:m}
      </header>
      ${r.description?i`<p class="said" dir="auto" .textContent=${r.description}></p>`:m}
      <div class="columns">
        <div class="stack">
          ${I?m:ma(r,O,f,c)}
          ${y.length&&!I?i`<section class="stack" aria-label=${t("From the organisers")}>
                  <h2>${t("From the organisers")}</h2>
                  ${Ze(y)}
                </section>`:m}
          ${xo(r,A,I)}
          <div class="heading">
            <h2>
              ${a?t("Season {number}: final table",{number:a}):t("Standings")}
            </h2>
            ${I?qn(r,I):m}
          </div>
          ${J?Un(r,J):m}
          ${te&&!a?i`<a href="${$}?top">${t("Show from the top")}</a>`:m}
          ${Dt(r,d.items)} ${re(d)}
        </div>
        <div class="stack">
          ${v().length?i`<h2>${t("In play")}</h2>
                  ${Ln(v(),c,"")}${re(p)}`:m}
          <h2>${t("Results")}</h2>
          ${Yt(u.items)} ${re(u)}
          <details class="card">
            <summary>${t("How this ladder works")}</summary>
            ${da(r,c)}
          </details>
        </div>
      </div>
    `}}var ma=(e,n,o,s)=>i`
  ${e.archived_at?i`<p class="note">${t("This ladder was archived on {date}. No more games start.",{date:K(e.archived_at)})}</p>`:To(e,n)}
  ${o.length?i`<h2>${t("My games")}</h2>
          ${Ln(o,s,"")}`:m}
`;function da(e,n){let{season:o,organiser_username:s}=e,a=n.find(({key:r})=>r===e.title);return i`
    <p>
      ${e.format==="rated"?t("The server pairs members of about the same rating, and waits for a new opponent if one may come."):w("Challenge the member above you. Win, and you move above them.","Challenge one of the {count} members above you. Win, and you move above them.",e.reach)}
      ${t("A rating starts at 1000, and has a ? for the first ten games. Running out of time forfeits the game, and leaving one always costs points.")}
    </p>
    ${It([...s?[[t("Organiser"),i`<a href=${be(s)}><bdi>${s}</bdi></a>`]]:[],...e.co_organisers.length?[[t("Co-organisers"),q(e.co_organisers.map(({username:r})=>r))]]:[],...o?[[jn(o),t("Closes on {date}",{date:K(o.closes_at)})]]:[],[t("Clock"),ze(e.clock)],[t("Vacation stops clocks"),e.allow_vacation?t("Yes"):t("No")],[t("Take-backs"),e.allow_take_backs?t("If the others agree"):t("No")],...a?_t(a,e.options):[]])}
  `}var Oo=100,ua=250,jt="",Io=0;async function pa({query:e,isReload:n}){let o=(e.get("search")??"").slice(0,Oo);n||(jt=o);let s={order:"active",search:o||void 0},[a,r,l]=await Promise.all([D(),V("GET /v1/ladders",s),S()?G("GET /v1/ladders",{...s,mine:!0}):[]]),c=p=>i`
    <a class="row" href="/ladders/${p.id}">
      ${kt(p.title,"thumbnail")}
      ${pe(i`<bdi>${p.name}</bdi>`,`${Et(p,a)} · ${fa(p)}`)}
      ${ga(p)}
    </a>
  `,d=()=>r.items.filter(({id:p})=>!l.some(f=>f.id===p)),u=!!o&&!l.length&&!r.items.length;return{title:t("Ladders"),view:()=>i`
      <header class="heading">
        <h1>${t("Ladders")}</h1>
        <a class="button primary" href="/ladders/new">${Y("plus")}${t("New ladder")}</a>
      </header>
      <p class="faint">${t("A ladder finds you opponents, and keeps a rating of how you do.")}</p>
      <div role="search">
        <input
          type="search"
          aria-label=${t("Search by name")}
          placeholder=${t("Search by name")}
          maxlength=${Oo}
          .value=${$t(jt)}
          @input=${ha}
        />
        <div role="status">
          ${u?i`<p class="empty">${t("No ladder has “{search}” in its name.",{search:o})}</p>`:m}
        </div>
      </div>
      ${l.length?i`<h2>${t("Mine")}</h2>
              ${k(l,c,"")}`:m}
      ${l.length&&d().length?i`<h2>${t("Others")}</h2>`:m}
      ${d().length?k(d(),c,""):m} ${re(r)}
    `}}function ha({target:e}){jt=e.value,clearTimeout(Io),Io=setTimeout(()=>{if(!e.isConnected)return;let n=jt.trim();history.replaceState(history.state,"",n?`?${new URLSearchParams({search:n})}`:location.pathname),R()},ua)}function fa({last_game_on:e}){if(!e)return t("no games yet");let n=Math.floor(-He(e)/_);return n<2?t("new games lately"):w("no new game for {count} day","no new game for {count} days",n)}function ga(e){let{you:n}=e;return n?.status==="invited"?i`<span class="pill bright">${t("Invited")}</span>`:n&&Ke(n)?i`<b>${Ve(n)}</b>`:ge(e)?i`<span class="pill">${t("Organiser")}</span>`:m}var $a=1e3,X={width:420,height:220,left:40,right:12,top:12,bottom:26},wa=60,ba=50;async function ya({params:{id:e,username:n}}){let[o,s]=await Promise.all([h("GET /v1/ladders/{ladder_id}",{ladder_id:e}),G("GET /v1/ladders/{ladder_id}/members/{username}/ratings",{ladder_id:e,username:n},1e3)]),a=[$a,...s.map(c=>c.rating)],r=s.map((c,d)=>({...c,change:c.rating-a[d]})),l=c=>i`
    <a class="row" href="/games/${c.game_id}">
      ${pe(t("{place} place",{place:H(c.rank)}),K(c.at))}
      ${Hn(c.change)}<b>${Ve(c)}</b>
    </a>
  `;return{title:t("{username} in {ladder}",{username:n,ladder:o.name}),view:()=>i`
      <div class="narrow stack">
        <header class="heading">
          <div>
            <h1><bdi>${n}</bdi></h1>
            <p class="faint">
              ${_e("in {ladder}",{ladder:i`<a href="/ladders/${e}"><bdi>${o.name}</bdi></a>`})}
            </p>
          </div>
          <a class="button" href=${be(n)}>${t("Profile")}</a>
        </header>
        ${s.length?i`<div class="card">${va(a)}</div>`:m}
        ${k(r.slice(-ba).toReversed(),l,t("No rated game yet. The chart starts with the first."))}
      </div>
    `}}function va(e){let n=e.length-1,[o,s]=[Math.min(...e),Math.max(...e)],a=[10,25,50,100,250].find($=>s-o<=4*$)??500,[r,l]=[Math.floor(o/a)*a,(Math.floor(s/a)+1)*a],[c,d]=[X.height-X.bottom,X.width-X.right],u=$=>X.left+$/n*(d-X.left),p=$=>c-($-r)/(l-r)*(c-X.top),f=Array.from({length:(l-r)/a+1},($,A)=>r+A*a),g=e.map(($,A)=>`${u(A)},${p($)}`).join(" "),y=w("Rating over {count} game: from {first} to {last}, and at best {best}.","Rating over {count} games: from {first} to {last}, and at best {best}.",n,{first:String(e[0]),last:String(e[n]),best:String(s)});return i`
    <svg
      class="chart"
      viewBox="0 0 ${X.width} ${X.height}"
      role="img"
      aria-label=${y}
    >
      ${f.map($=>Bn`
          <path class="level" d="M${X.left} ${p($)}H${d}" />
          <text x=${X.left-6} y=${p($)+4} text-anchor="end">${$}</text>
        `)}
      <polygon points="${X.left},${c} ${g} ${d},${c}" />
      <polyline points=${g} />
      ${n>wa?null:e.map(($,A)=>Bn`<circle cx=${u(A)} cy=${p($)} r="3.5" />`)}
      <text x=${X.left} y=${X.height-6}>${t("Joined")}</text>
      <text x=${d} y=${X.height-6} text-anchor="end">
        ${w("After {count} game","After {count} games",n)}
      </text>
    </svg>
  `}function Ut(e){let{at:n,where:o}=Z(e),s=T(async l=>{let c=l.text("username");await h(`PUT ${n}/co-organisers/{username}`,{...o,username:c}),l.clear()}),a=l=>i`
    <div class="row">
      ${pe(i`<bdi>${l.username}</bdi>`,t("Co-organiser"))} ${_a(e,l)}
    </div>
  `,r=E(t("Name a co-organiser"),"username");return i`
    <p class="faint">
      ${t("A co-organiser can do all that {organiser} can, except name others, hand it over or take it down.",{organiser:e.organiser_username??""})}
    </p>
    ${e.co_organisers.length?k(e.co_organisers,a,""):m}
    ${Me(e)?B(r,t("Appoint"),s,{kind:"inline",button:""}):m}
  `}function _a(e,{account_id:n,username:o}){let{at:s,where:a}=Z(e),r=()=>h(`DELETE ${s}/co-organisers/{username}`,{...a,username:o});if(n===S()?.id){let c={title:t("Step down as a co-organiser?"),text:t("Your webhooks for it are deleted. Only the organiser can name you again."),yes:t("Step down")},d=()=>r().then(()=>U(fe(e)));return b(t("Step down"),()=>x(c,d),{kind:"small"})}if(!Me(e))return m;let l={title:t("Drop {username} as a co-organiser?",{username:o}),text:t("Their webhooks for it are deleted. If they play in it, they go on playing."),yes:t("Drop")};return b(t("Drop"),()=>x(l,T(r)),{kind:"small quiet",label:t("Drop {username}",{username:o})})}function qt(e){let{at:n,where:o}=Z(e),s={title:ie(e)?t("Hand the ladder over?"):t("Hand the tournament over?"),text:t("A member or a co-organiser becomes the organiser. The old organiser no longer runs it, and their webhooks for it are deleted."),yes:t("Hand over"),fields:E(t("To this member"),"username")},a=async r=>{await h(`POST ${n}/organiser`,o,{username:r.text("username")}),await U(fe(e))};return b(t("Hand over"),()=>x(s,a))}var Be=(e,n=m)=>i`
  <header class="heading">
    <div class="lines">
      <h1>${t("Organise")}</h1>
      <p>
        <a href=${fe(e)}><bdi>${e.name}</bdi></a>
      </p>
    </div>
    ${n}
  </header>
`,ke=(e,n,o="")=>i`
  <section class="card ${o}" aria-label=${e}>
    <h2>${e}</h2>
    ${n}
  </section>
`,Ae=(e,n)=>i`
  <details class="card seldom">
    <summary>${e}</summary>
    <div class="stack">${n}</div>
  </details>
`,Ht=()=>i`<p class="note">
    ${t("You are here as an admin, and what you change goes in the audit log.")}
  </p>`;var ka=1e3,lt=null,Ta=({starts_at:e})=>e!==null&&He(e)<=0;function Eo(e,n){e?.starts_at&&setTimeout(()=>n.aborted||R(),ka)}function zt(e,n,o=!1,s){let{at:a,where:r}=Z(e),{revision:l,byes:c}=n,d=[...n.tables.map(({usernames:v})=>v),c],u=lt?.revision===l?lt:null,p=({table:v})=>v===n.tables.length,f=!ie(e),g=v=>{let O=structuredClone(d);return v(O),lt=null,h(`PUT ${a}/next-round`,r,{revision:l,tables:O.slice(0,-1)})},y=T((v,O)=>g(te=>{te[v.table][v.seat]=d[O.table][O.seat],te[O.table][O.seat]=d[v.table][v.seat]})),$=({table:v,seat:O})=>g(te=>te[v].unshift(...te[v].splice(O,1)));function A(v){let O=u?.table===v.table&&u.seat===v.seat,te=()=>u&&!O?y(u,v):lt=O?null:{...v,revision:l},me=f&&v.seat===0&&!p(v),st=i`<bdi>${d[v.table][v.seat]}</bdi>
      ${me?i`<small>${t("moves first")}</small>`:m}`,uo=o&&(p(v)||(u??v).table!==v.table);return b(st,te,{kind:"chip",pressed:O,disabled:uo})}function I(v,O){if(!v.length)return m;let te=p({table:O,seat:0})?t("No opponent"):t("Table {number}",{number:O+1}),me=n.tables[O]&&s?.(n.tables[O]),st=u?.table===O;return i`
      <div class="proposed" role="group" aria-label=${te}>
        <h3>${te} ${me?i`<small>${me}</small>`:m}</h3>
        <div class="chips">${v.map((uo,Us)=>A({table:O,seat:Us}))}</div>
        ${st?J(u):m}
      </div>
    `}function J(v){let O=d[v.table][v.seat],te=f&&v.seat>0&&!p(v);return i`<div class="note compact choosing">
      <span role="status">${t("Tap a player to swap with {username}.",{username:O})}</span>
      ${te?ne(t("Move first"),()=>$(v),{kind:"small"}):m}
      ${$o("x",t("Never mind"),()=>lt=null)}
    </div>`}return Ta(n)?i`<p role="status">${t("The games are being dealt…")}</p>`:i`
    <p>${xa(n)}</p>
    <div class="actions">${ae(l,Sa(e,n))}</div>
    <p class="faint">
      ${o?t("A round robin keeps to its schedule, so only the order at a table can change. Tap a player to move them."):t("Only organisers see these. Tap two players to swap them.")}
    </p>
    ${d.map(I)}
  `}var xa=({starts_at:e})=>e?t("They start by themselves on {when} ({left}).",{when:M(e),left:Oe(e)}):t("They wait for an organiser to start them.");function Sa(e,{revision:n,tables:o}){let{at:s,where:a}=Z(e),r={title:t("Start these games?"),text:w("{count} table is dealt, its players are told, and its clocks start.","{count} tables are dealt, their players are told, and their clocks start.",o.length),yes:t("Start"),kind:"primary"},l=T(()=>h(`POST ${s}/next-round/start`,a,{revision:n}));return b(t("Start now"),()=>x(r,l),{kind:"primary",icon:"play"})}var Ao={kind:"inline",button:""};function Jt(e,n,o){let{at:s,where:a}=Z(e),r=T(async $=>{await h(`POST ${s}/invitations`,a,{username:$.text("username")}),$.clear()}),l=T($=>h(`POST ${s}/bots`,a,{level:$.text("level")})),c=$=>h(`DELETE ${s}/members/{username}`,{...a,username:$,if_status:"invited"}),d=({username:$})=>i`
    <div class="row">
      ${pe(i`<bdi>${$}</bdi>`,t("Invited"))}
      ${ne(t("Withdraw"),()=>c($),{kind:"small",label:t("Withdraw the invitation of {username}",{username:$})})}
    </div>
  `,[u,p,f]=ie(e)?[t("The ladder's link"),t("The link shows the ladder, but lets nobody in. Invite each player by username."),t("A house bot, for when nobody else waits")]:[t("The tournament's link"),t("The link shows the tournament, but lets nobody in. Invite each player by username."),t("A house bot, to fill a table")],g=n.bot_levels.map($=>L($,bo($))),y=ie(e)||e.takes_entries;return i`
    ${St(u,location.origin+fe(e))}
    ${e.access==="open"?m:i`<small>${p}</small>`}
    ${B(E(t("Invite a player"),"username"),t("Invite"),r,Ao)}
    ${o.length?k(o,d,""):m}
    ${y?B(z(f,"level",g,{value:"normal"}),t("Add bot"),l,Ao):m}
  `}var Oa=30*_;function ye(e,n){let o=[e.fields,E(t("Reason, which everyone sees"),"reason")],s=async a=>{await n(a.text("reason"),a),ue(t("The ruling is made, and its players are told."))};x({...e,fields:o},T(s))}var Fe=(e,n,o,s=t("Choose…"))=>z(e,n,[L("",s),...o.map(a=>L(a,a))]);function Xe(e,n){if(e.text(n))return e.text(n);throw new Re({status:422,faults:{[n]:{code:"nobody_chosen"}}})}function ct({competition:e,game_id:n}){let{at:o,where:s}=Z(e);return{at:o,where:{...s,game_id:n}}}function zn(e,n){let{at:o,where:s}=ct(e),a=n?{title:t("{game}: pause the clocks?",{game:e.name}),text:ie(e.competition)?t("Nobody's time runs until you resume them. The players can still take turns, and a season's close does not move."):t("Nobody's time runs until you resume them. The players can still take turns, and the round's deadline does not move."),yes:t("Pause clocks")}:{title:t("{game}: resume the clocks?",{game:e.name}),text:t("Each clock runs on from where it stopped."),yes:t("Resume clocks")},r=l=>h(`POST ${o}/games/{game_id}/clocks`,s,{paused:n,reason:l});return b(a.yes,()=>ye({...a,kind:"primary"},r))}function Po(e){let{at:n,where:o}=ct(e),a={value:e.competition.clock.bank_seconds>=_?_:5*N,min:1,max:Oa},r={title:t("{game}: add time?",{game:e.name}),text:t("It is added to what is left on the clock, and cannot be taken away again."),yes:t("Add time"),kind:"primary",fields:[Fe(t("For whom"),"username",e.people,t("Every player")),oe(t("Time to add"),"seconds",{...a,units:[N,W,_]})]};return b(r.yes,()=>ye(r,(l,c)=>h(`POST ${n}/games/{game_id}/time`,o,{reason:l,seconds:c.seconds("seconds")??0,username:c.text("username")||void 0})))}function No(e){let{at:n,where:o}=ct(e),s=[t("The game ends now, and its players are placed by their scores as they stand."),ie(e.competition)&&t("If nobody has moved, it is dropped instead."),t("It cannot be played on, but you can correct the places.")],a={title:t("{game}: end it on its scores?",{game:e.name}),text:s.filter(Boolean).join(" "),yes:t("End the game")},r=l=>h(`POST ${n}/games/{game_id}/end`,o,{reason:l});return b(t("End on scores"),()=>ye(a,r))}function Ro(e){let{at:n,where:o}=ct(e),s=[t("They rank below everyone who stays. If others play on, a bot takes their seat."),ie(e.competition)?t("They are paused in the ladder until they come back."):t("If they have made no move, they are also withdrawn from the tournament.")],a={title:t("{game}: have a player forfeit?",{game:e.name}),text:s.join(" "),yes:t("Forfeit"),fields:Fe(t("Who forfeits"),"username",e.people)};return b(a.yes,()=>ye(a,(r,l)=>h(`POST ${n}/games/{game_id}/forfeit`,o,{reason:r,username:Xe(l,"username")})))}function Vt(e,n=[],o=!1){let{at:s,where:a}=ct(e),r=[t("Those ticked start a new game, and this one counts for nothing."),!ie(e.competition)&&t("The others are withdrawn, unless you reseat them in this round."),o&&t("It gets deals of its own.")],l=d=>F(d,"usernames",{value:d,on:e.seated.includes(d)}),c={title:t("{game}: deal it again?",{game:e.name}),text:r.filter(Boolean).join(" "),yes:t("Deal again"),fields:i`<fieldset>
      <legend>${t("Who plays")}</legend>
      ${[...e.seated,...n].map(l)}
    </fieldset>`};return b(t("Reseat"),()=>ye(c,(d,u)=>{let p=u.all("usernames");if(p.length<2)throw new Re({status:422,detail:t("Tick at least two players.")});return h(`POST ${s}/games/{game_id}/reseat`,a,{reason:d,usernames:p})}))}function mt(e,n,o,s="small"){let{at:a,where:r}=Z(e),l=o.map((p,f)=>L(String(f+1),H(f+1))),c=({username:p,rank:f})=>z(p,`ranks.${p}`,l,{value:String(f)}),d={title:t("Correct this result?"),text:ie(e)?t("Ratings and places are worked out again. Players can share a place."):t("Points and standings are worked out again. Players can share a place. It is refused if other players would have gone on to games that have begun."),yes:t("Correct"),kind:"primary",fields:i`<div class="pair places">${o.map(c)}</div>`},u=(p,f)=>{let g=Object.fromEntries(o.map(({username:y})=>[y,f.number(`ranks.${y}`)]));return h(`POST ${a}/results/{game_id}/correct`,{...r,game_id:n},{reason:p,ranks:g})};return b(t("Correct"),()=>ye(d,u),{kind:s})}var Ia=t("Each player's time, which runs only on their turn. Whoever runs out forfeits the game, and is paused in the ladder."),Te=e=>[E(t("Name"),"name",{value:e?.name}),xt(t("Description (optional)"),"description",e?.description??"")],ve=e=>({name:e.text("name"),description:e.text("description").replaceAll(`\r
`,`
`)}),Zt=e=>i`
  ${Rt(e?.clock,Ia)} ${Ea(e)}
  ${F(t("By invitation only"),"invitation",{on:e?.access==="invitation"})}
  ${F(t("Vacation stops the clocks"),"allow_vacation",{on:e?.allow_vacation??!0,hint:t("On a clock of a day or more, it is also spent to save a player who runs out of time.")})}
  ${F(t("Allow take-backs"),"allow_take_backs",{on:e?.allow_take_backs,hint:t("A player may take back a turn that revealed nothing, if the others agree.")})}
  ${F(t("Players' own programs may join"),"allow_bots",{on:e?.allow_bots,hint:e?.allow_bots?t("Unticking this removes those that have joined."):""})}
`,Xt=e=>({clock:Mt(e),access:e.isOn("invitation")?"invitation":"open",allow_vacation:e.isOn("allow_vacation"),allow_take_backs:e.isOn("allow_take_backs"),allow_bots:e.isOn("allow_bots")});function Ea(e){let{season:n,seasons:o}=e??{},s=n?t("Season {number} keeps its rules, and closes on {date}. These are for the next. Leave the length empty for no more seasons.",{number:n.number,date:K(n.closes_at)}):t("Leave it empty for no seasons. No game starts in a season's last sixth.");return[oe(t("Length of a season"),"seasons.length_seconds",{value:o?.length_seconds,units:[_,W],min:N,max:1100*_,optional:!0,hint:s}),Kt(t("Games for a final place"),"seasons.min_games",o?.min_games??3,0,1e3)]}function Qt(e){let n=e.seconds("seasons.length_seconds");return n?{length_seconds:n,min_games:e.number("seasons.min_games")}:null}function Mo(e){return e.format==="rated"?[oe(t("Wait for a better pairing"),"pairing_wait_seconds",{value:e.pairing_wait_seconds,units:[N,1,W,_],min:0,max:30*_,hint:t("How long members wait before a mismatch will do. With 0, a rematch can start at once.")}),F(t("Review pairings"),"review_pairings",{on:e.review_pairings,hint:t("New games wait on this page until an organiser starts them.")})]:[Kt(t("Members above that can be challenged"),"reach",e.reach,1,100),Kt(t("Games at once as the challenger"),"max_outgoing",e.max_outgoing,1,rt),Kt(t("Games at once as the defender"),"max_incoming",e.max_incoming,1,rt),oe(t("Wait before a pair can play again"),"rematch_wait_seconds",{value:e.rematch_wait_seconds,units:[_,W],min:0,max:90*_})]}var Bo=(e,{format:n})=>n==="rated"?{pairing_wait_seconds:e.seconds("pairing_wait_seconds")??0,review_pairings:e.isOn("review_pairings")}:{reach:e.number("reach"),max_outgoing:e.number("max_outgoing"),max_incoming:e.number("max_incoming"),rematch_wait_seconds:e.seconds("rematch_wait_seconds")??0},Kt=(e,n,o,s,a)=>E(e,n,{type:"number",value:o,min:s,max:a});var Aa=["options","clock","allow_vacation","allow_take_backs"];function tn(e,n){if(e.archived_at){let s=a=>Fo(e,en(ve(a),e));return B(Te(e),t("Save settings"),s)}let o=i`
    ${Te(e)} ${Nt(n,e.options)} ${Zt(e)}
    ${Mo(e)}
    ${F(t("Paused"),"paused",{on:e.paused,hint:t("No new games. Running ones go on.")})}
  `;return B(o,t("Save settings"),async s=>{let a=en(Ie(n,s),e.options),r={...ve(s),...Xt(s),...Bo(s,e),paused:s.isOn("paused")};await Fo(e,{...en(r,e),...!Jn(a)&&{options:a},...await Pa(Qt(s),e)})})}var en=(e,n)=>Object.fromEntries(Object.entries(e).filter(([o,s])=>JSON.stringify(s)!==JSON.stringify(n[o]))),Jn=e=>Object.keys(e).length===0;async function Pa(e,{id:n,seasons:o}){if(!e)return o?{seasons:null}:{};let s=en(e,o??{});if(Jn(s))return{};let a=await h("GET /v1/ladders/{ladder_id}",{ladder_id:n}),r={...e,...a.seasons,...s};return{seasons:"length_seconds"in s?{...r,quiet_seconds:void 0}:r}}async function Fo(e,n){if(Jn(n))ue(t("You changed nothing, so nothing was saved."));else{let o=await h("PATCH /v1/ladders/{ladder_id}",{ladder_id:e.id},n),s=[t("Saved."),Aa.some(a=>a in n)&&t("Running games keep their rules."),"seasons"in n&&Na(e,o)];ue(s.filter(Boolean).join(" "))}await R()}function Na(e,{season:n,seasons:o}){if(!n)return"";let{number:s}=n;return e.season?o?t("Season {number} keeps its rules. The new ones apply from the next season.",{number:s}):t("Season {number} runs to its close, and no other follows it.",{number:s}):t("Season {number} has begun.",{number:s})}var Co=(e,n)=>({title:t("Organising {name}",{name:e.name}),view:()=>i`
    <div class="narrow stack">
      ${Be(e)} ${Ht()}
      <section class="card">
        <h2>${t("Settings")}</h2>
        ${tn(e,n)}
      </section>
      ${e.organiser_id?i`<div class="actions">${Vn(e)}</div>`:m}
    </div>
  `});function Vn(e){let{id:n,archived_at:o}=e,s={ladder_id:n},a={title:t("Delete this ladder?"),text:t("If it has no results, it is removed and its games are cancelled. Otherwise it is archived: its results stay, and no more games start. This cannot be undone."),yes:t("Delete")},r=async()=>{await h("DELETE /v1/ladders/{ladder_id}",s),await U("/ladders")};return[qt(e),o?m:b(t("Delete the ladder"),()=>x(a,r))]}var nn=({seats:e})=>e.flatMap(({username:n,status:o,bot_level:s})=>n&&o==="playing"&&!s?n:[]);function on({seats:e,waiting_on:n}){let o=n.map(r=>e[r]);if(!o.length)return t("Being scored");let s=q(o.map(({username:r})=>r??"")),{deadline:a}=o[0];return[t("Waiting for {names}",{names:s}),a&&Oe(a)].filter(Boolean).join(" · ")}var sn=(e,n)=>[n===!0?m:zn(e,!0),n===!1?m:zn(e,!1),Po(e),No(e),e.people.length?Ro(e):m],an=e=>i`<a class="button" href="/games/${e}">${t("Watch")}</a>`,rn=({title:e,notes:n,arePaused:o},s)=>i`
  <details class="unfolding" name="rulings">
    <summary class="row">
      <span class="lines">
        <b
          >${e}
          ${o?i`<span class="pill bright">${t("Clocks paused")}</span>`:m}</b
        >
        ${n.filter(Boolean).map(a=>i`<small>${a}</small>`)}
      </span>
    </summary>
    <div class="rulings">${s}</div>
  </details>
`;var Lo=(e,n)=>n.items.length?i`<section class="stack" aria-label=${t("In play")}>
        <div>
          <h2>${t("In play")}</h2>
          <p class="faint">${t("Tap a game to make a ruling.")}</p>
        </div>
        ${k(n.items,o=>Ra(e,o),"")} ${re(n)}
      </section>`:m;function Ra(e,n){let o=n.seats.map(({username:l})=>l??""),[s,a]=[q(o),n.clocks_paused],r={competition:e,game_id:n.id,name:s,seated:o,people:nn(n)};return rn({title:s,notes:[on(n)],arePaused:a},[sn(r,a),Ma(r),e.archived_at?m:Vt(r),an(n.id)])}function Ma({competition:e,game_id:n,people:o}){let s={title:t("Substitute a player?"),text:t("Another member finishes the game, with a full clock. It then moves the rating of neither of the two, and nobody's place on a challenge ladder."),yes:t("Substitute"),fields:[Fe(t("Who goes"),"username",o),E(t("The member who takes their seat"),"substitute")]};return b(s.yes,()=>ye(s,(a,r)=>h("POST /v1/ladders/{ladder_id}/games/{game_id}/substitute",{ladder_id:e.id,game_id:n},{reason:a,username:Xe(r,"username"),substitute:r.text("substitute")})))}async function Ba({params:e,signal:n}){let o={ladder_id:e.id},s=await h("GET /v1/ladders/{ladder_id}",o);if(!S())return Ue(401);if(!Je(s))return Ue(403,t("Only its organiser can do that."));let a=(await D()).find(({key:y})=>y===s.title);if(Se(n),!ge(s))return Co(s,a);let[r,l,c,d,u,p,f,g]=await Promise.all([V("GET /v1/ladders/{ladder_id}/standings",o),G("GET /v1/ladders/{ladder_id}/invitations",o),V("GET /v1/ladders/{ladder_id}/results",{...o,limit:8}),Bt(s.id),G("GET /v1/ladders/{ladder_id}/seasons",o),V("GET /v1/games",{...o,status:"running",limit:6}),At(s),Ee(s)]);return je.whenAnyComes(R,n),Wt(s,n),Eo(f,n),{title:t("Organising {name}",{name:s.name}),view:()=>i`
      ${Be(s)}
      <div class="columns">
        <div class="stack">
          ${s.review_pairings?Fa(s,f):m}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${t("Bring players in")}</h2>
            ${Jt(s,a,l)}
          </section>
          ${Lo(s,p)}
          ${ke(t("Message all"),[Gt(s),Ze(g)])}
          ${So(s,u)}
          <h2>${t("Members")}</h2>
          ${Dt(s,r.items,y=>La(o,y))}
          ${re(r)}
          <h2>${t("Results")}</h2>
          ${Yt(c.items,y=>Ca(s,y))}
          ${re(c)}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${t("Set a game")}</h2>
            ${Wa(o,s)}
          </section>
          <section class="card">
            <h2>${t("Post to a chat")}</h2>
            <p class="faint">
              ${t("Pairings and results go to a Discord, Slack or other webhook.")}
            </p>
            ${Ft(d,o)}
          </section>
        </div>
        <div class="stack">
          <section class="card">
            <h2>${t("Settings")}</h2>
            ${tn(s,a)}
          </section>
          ${ke(t("Co-organisers"),Ut(s))}
          <section class="card">
            <h2>${t("Records and handover")}</h2>
            ${Ya(o,s)}
          </section>
        </div>
      </div>
    `}}var Fa=(e,n)=>ke(t("Next pairings"),n?zt(e,n):i`<p>
          ${t("None are waiting. You are told when enough members are free for a game.")}
        </p>`,"pressing"),Ca=(e,n)=>i`
  <span class="lines end">
    ${n.reason==="cancelled"?m:mt(e,n.game_id,n.players,"small quiet")}
    ${Ga({ladder_id:e.id},n)}
  </span>
`;function La(e,{username:n}){let o=t("Their running games go on. Only an invitation lets them back."),s=()=>x({title:t("Remove {username}?",{username:n}),text:o,yes:t("Remove")},T(()=>h("DELETE /v1/ladders/{ladder_id}/members/{username}",{...e,username:n})));return b(t("Remove"),s,{kind:"small quiet",label:t("Remove {username}",{username:n})})}function Ga(e,{game_id:n}){let o={title:t("Annul this result?"),text:t("Ratings and places become what they would be had it never been played. This cannot be undone."),yes:t("Annul"),fields:E(t("Reason, which everyone sees"),"reason")},s=a=>h("POST /v1/ladders/{ladder_id}/results/{game_id}/annul",{...e,game_id:n},{reason:a.text("reason")});return b(t("Annul"),()=>x(o,T(s)),{kind:"small quiet"})}function Wa(e,{table_size:n}){let o=Array.from({length:n},(r,l)=>`usernames.${l}`),s=async r=>{let l=await h("POST /v1/ladders/{ladder_id}/games",e,{usernames:o.map(r.text)});await U(`/games/${l.id}`)},a=o.map((r,l)=>E(t("Player {number}",{number:l+1}),r));return B(i`<div class="pair">${a}</div>`,t("Start the game"),s,{button:""})}function Ya(e,n){let o=(s,a)=>b(s,()=>Ot(vt(`GET /v1/ladders/{ladder_id}/${a}.csv`,e),`${a}.csv`),{icon:"download"});return i`
    <div class="actions">
      ${o(t("Standings (CSV)"),"standings")} ${o(t("Results (CSV)"),"results")}
      ${Me(n)||S()?.admin?Vn(n):m}
    </div>
  `}var Da=[L("rated",t("Rated: the server pairs the members")),L("challenge",t("Challenge: members pick whom to play"))];async function ja(){let e=new Pt(await D(),null),n="rated",o=l=>{n=l,bt()},s=()=>Array.from({length:e.title.max_players-1},(l,c)=>L(c+2,w("{count} player","{count} players",c+2))),a=()=>i`
    ${Te()} ${e.titleField()}
    ${z(t("Format"),"format",Da,{value:n,onChange:o})}
    ${n==="rated"?z(t("Table size"),"table_size",s()):m}
    ${e.optionFields("ladder_presets")} ${Zt()}
  `,r=async l=>{let c={...ve(l),...Xt(l),options:Ie(e.title,l),seasons:Qt(l),title:e.title.key,format:n,table_size:l.number("table_size")||2},{id:d}=await h("POST /v1/ladders",{},c);await U(`/ladders/${d}`)};return{title:t("New ladder"),view:()=>i`
      <div class="narrow stack">
        <h1>${t("New ladder")}</h1>
        ${S()?.guest??!0?i`<p class="note">
                <span>${t("An organiser needs an account.")}</span>
                <a class="button small" href=${de("/sign-up")}>${t("Sign up")}</a>
              </p>`:B(a(),t("Create ladder"),r,{kind:"card"})}
      </div>
    `}}var Go=2e3,Yo=({id:e})=>h("GET /v1/tournaments/{tournament_id}",{tournament_id:e});function Do(e,n){Se(n);let o=async()=>{if(n.aborted)return;let s=document.hidden?e:await Yo(e).catch(()=>e);if(n.aborted)return;e.check_in_open&&!document.hidden||JSON.stringify(s)!==JSON.stringify(e)?R():setTimeout(o,Go)};e.finished_at||setTimeout(o,Go)}var Kn=()=>new Re({status:409,detail:t("The tournament has moved on, so nothing was done. Go back, and look at it again.")}),Wo=({status:e,check_in_open:n,progress:o})=>[e,n,o?.stage,o?.round].join();async function dt(e){if(Wo(await Yo(e))!==Wo(e))throw Kn()}var ln={swiss:t("Swiss"),round_robin:t("Round robin"),knockout:t("Knockout")},$e=e=>e.toLocaleString(Fn,{maximumFractionDigits:2}),Zn=e=>e.toLocaleString(Fn,{signDisplay:"exceptZero"}),cn=({points:e})=>t("Points by place: {points}.",{points:e.map($e).join(" –⁠ ")}),P=(...e)=>e.filter(Boolean).join(" "),j=({account_id:e})=>e===S()?.id,Ce=({username:e})=>i`<a href=${be(e)}><bdi>${e}</bdi></a>`,Pe=({organiser_id:e,co_organisers:n})=>e===S()?.id||n.some(j),mn=e=>Pe(e)||S()?.admin,we=({finished_at:e})=>e!==null,Le=({league:e,stages:n},o)=>n[e?0:o-1],Ge=(e,n)=>n===e.length-1&&e[n].format==="knockout"&&(e[n-1]?.advance??1/0)<=e[n].table_size;function We({league:e,stages:n},o){return e?t("Season {number}",{number:o}):Ge(n,o-1)?t("Final"):t("Stage {number}",{number:o})}function jo(e,n){let{league:o,stages:s}=e;if(o||Ge(s,n-1))return We(e,n);let a=ln[s[n-1].format];return s.length===1?a:t("Stage {number}: {format}",{number:n,format:a})}function Q({league:e,stages:n},o,s){return e?t("Season {stage}, round {round}",{stage:o,round:s}):n.length===1?t("Round {round}",{round:s}):Ge(n,o-1)?t("Final"):t("Stage {stage}, round {round}",{stage:o,round:s})}var Qe=({league:e},n)=>e?t("Division {number}",{number:n}):t("Group {number}",{number:n});function et(e,n){let o=n.some(({group:s})=>s>1);return({group:s})=>o?Qe(e,s):""}var dn=(e,n)=>[wo(n,e.title),e.league?t("League"):q([...new Set(e.stages.map(({format:o})=>ln[o]))]),w("{count} player","{count} players",e.member_count).replace(" "," ")].join(" · ");var Xn=20;function Uo(e,n,o,s){let[a,r]=Ua(e,n,o,s);return ke(a,r,"pressing")}function Ua(e,n,o,s){let{status:a,league:r,stages:l,winners:c,progress:d}=e,u=y=>i`<p>${y}</p>`;if(a==="registering")return[e.check_in_open?t("Check-in is open"):t("Sign-up is open"),qa(e,n)];if(a==="cancelled")return[t("Cancelled"),u(t("No more games start."))];if(a==="finished"){let y=q(c.map(({username:A})=>A)),$=w("{names} won","{names} won",c.length,{names:y});return[c.length?$:t("Finished"),u(t("The tournament is over."))]}if(s)return[Q(e,s.stage,s.round),za(e,s)];if(!o&&d?.stage===1&&!d.round)return[t("About to begin"),u(t("The first round is being paired."))];if(!o)return[t("Between rounds"),u(t("The next pairings will show here."))];let[p,f]=[o.stage??1,o.round??1],g=l[r?0:p-1].format==="round_robin";return[t("{round}: pairings",{round:Q(e,p,f)}),zt(e,o,g,et(e,o.tables))]}var qo=e=>e.filter(({status:n})=>["active","waiting"].includes(n)),Ho=({check_in_open:e},n)=>qo(n).filter(({checked_in:o,bot_level:s})=>e&&!o&&!s).map(({username:o})=>o),zo=e=>q(e.length>Xn?[...e.slice(0,Xn),w("{count} other","{count} others",e.length-Xn)]:e);function qa(e,n){let{member_count:o,waiting_count:s,check_in_open:a,starts_at:r}=e,l=Ho(e,n),c=qo(n).length-l.length,d=[w("{count} player has a place.","{count} players have a place.",o),s&&w("{count} is on the waiting list.","{count} are on the waiting list.",s),a&&w("{count} has checked in.","{count} have checked in.",c),r?t("It starts by itself on {when}.",{when:M(r)}):t("It starts when you say."),c<2&&t("It needs at least two players.")];return i`
    <p>${d.filter(Boolean).join(" ")}</p>
    ${l.length?i`<p class="note">${t("Not checked in: {names}.",{names:zo(l)})}</p>`:m}
    <div class="actions">${Ha(e,c,l)}</div>
  `}function Ha(e,n,o){let s={tournament_id:e.id},a=Math.min(n,e.max_players),r=[w("It starts with {count} player.","It starts with {count} players.",a),o.length&&w("{names} has not checked in, and will be dropped.","{names} have not checked in, and will be dropped.",o.length,{names:zo(o)}),e.review_pairings?t("You see the first round's pairings before its games begin."):t("The first round's games begin at once.")],l={title:t("Start the tournament?"),text:r.filter(Boolean).join(" "),yes:t("Start"),kind:o.length?"danger":"primary"},c=T(async()=>{await dt(e);let u=await G("GET /v1/tournaments/{tournament_id}/members",s);if(Ho(e,u).some(p=>!o.includes(p)))throw Kn();await h("POST /v1/tournaments/{tournament_id}/start",s)}),d={kind:"primary",icon:"play",disabled:n<2};return b(t("Start the tournament"),()=>x(l,c),d)}function za(e,{tables:n,deadline:o}){let s=n.filter(({finished:a})=>!a).length;return i`
    <p>
      <b
        >${w("{count} of {total} tables is still playing.","{count} of {total} tables are still playing.",s,{total:n.length})}</b
      >
      ${o?t("Games end on their scores on {when} ({left}).",{when:M(o),left:Oe(o)}):t("The round has no deadline.")}
    </p>
    <div class="actions">${Ja(e,o)}</div>
  `}function Ja(e,n){let o=T(async l=>{await dt(e),await h("PUT /v1/tournaments/{tournament_id}/round-deadline",{tournament_id:e.id},{deadline:l?new Date(fo()+1e3*l).toISOString():null})}),s=e.clock.bank_seconds<_?[N,W,_]:[_,W,N],a={title:t("When should this round end?"),text:t("Games that are still running then end on their scores. Every player is told, and later rounds keep their usual length."),yes:t("Set the deadline"),kind:"primary",fields:oe(t("From now"),"deadline",{units:s,min:N,max:365*_})},r={title:t("Lift this round's deadline?"),text:t("The round then lasts until its last game ends. Every player is told."),yes:t("Lift the deadline"),kind:"primary"};return[b(n?t("Move the deadline"):t("Set a deadline"),()=>x(a,l=>o(l.seconds("deadline")))),n?b(t("Lift the deadline"),()=>x(r,()=>o(null))):m]}var Va={no_show:t("Withdrawn as absent"),not_checked_in:t("Did not check in"),removed:t("Removed"),replaced:t("Replaced by a substitute")};function Jo(e,n){let o=n.filter(({status:r})=>r==="waiting"),s=n.filter(({status:r})=>r!=="waiting"),a=r=>i`
    <div class="row entrant">
      ${pe(i`<bdi>${r.username}</bdi>`,Ka(e,r))}
      ${Qn(r)&&!e.finished_at?Za(e,r):m}
    </div>
  `;return i`
    <section class="stack" aria-label=${t("Players")}>
      <h2>${t("Players")}</h2>
      ${e.status==="running"?Xa(e,n):m}
      ${k(s,a,t("Nobody has signed up yet."))}
      ${o.length?i`<h3>${t("Waiting list")}</h3>
              ${k(o,a,"")}`:m}
    </section>
  `}var Qn=({status:e})=>e==="active"||e==="waiting";function Ka({check_in_open:e,status:n},o){if(!Qn(o))return Va[o.left_reason??""]??t("Withdrawn");let s=o.checked_in?i`<span class="gained">${t("Checked in")}</span>`:i`<span class="lost">${t("Not checked in")}</span>`;return[o.bot_level?t("A house bot"):e&&s,n==="running"&&o.status==="active"&&!o.has_a_place&&t("Not seated yet"),o.seed&&t("Seed {number}",{number:o.seed})].filter(Boolean).map((r,l)=>[l?" · ":"",r])}function Za(e,{username:n,status:o,has_a_place:s}){let a=[s?t("Any game that they are playing is resigned, and they stand last in their stage."):t("They are taken off the list, and told."),t("Only an invitation lets them back.")],r={title:t("Remove {username}?",{username:n}),text:a.join(" "),yes:t("Remove")},l=T(async()=>{await dt(e),await h("DELETE /v1/tournaments/{tournament_id}/members/{username}",{tournament_id:e.id,username:n,if_status:o})});return b(t("Remove"),()=>x(r,l),{kind:"small quiet",label:t("Remove {username}",{username:n})})}function Xa({id:e,takes_entries:n,access:o},s){let a=u=>s.filter(u).map(({username:p})=>p),r=a(u=>u.has_a_place&&u.left_reason!=="replaced"),l=a(u=>Qn(u)&&!u.has_a_place&&!u.bot_level);if(!l.length)return i`<p class="faint">
      ${n&&o==="open"?t("To substitute a player, first have someone new join. You can then give them the place here."):t("To substitute a player, first invite someone under Bring players in. Once they have joined, you can give them the place here.")}
    </p>`;let c={title:t("Substitute a player?"),text:t("The substitute takes over the player's points, and their seat in a running game with a full clock. The player who goes cannot come back."),yes:t("Substitute"),fields:[Fe(t("Who goes"),"username",r),Fe(t("Who takes their place"),"substitute",l)]},d=()=>ye(c,(u,p)=>h("POST /v1/tournaments/{tournament_id}/substitutions",{tournament_id:e},{reason:u,username:Xe(p,"username"),substitute:Xe(p,"substitute")}));return i`<div class="actions">${b(t("Substitute a player"),d)}</div>`}var ut=null,eo=()=>ut=null;function Vo({id:e,seeding_ladder_id:n},o){let s=o.map(({username:d})=>d),a=o.filter(({seed:d})=>d).toSorted((d,u)=>(d.seed??0)-(u.seed??0)).map(({username:d})=>d),r=ut?.filter(d=>s.includes(d))??a,l=d=>{let u=r.indexOf(d)+1,p=()=>ut=u?r.filter(g=>g!==d):[...r,d],f=i`<bdi>${d}</bdi>
      ${u?i`<small>${t("Seed {number}",{number:u})}</small>`:m}`;return b(f,p,{kind:"chip",pressed:u>0})},c=async()=>{await h("PUT /v1/tournaments/{tournament_id}/seeds",{tournament_id:e},{usernames:r}),eo(),ue(t("Saved."))};return i`
    <p class="faint">
      ${t("Tap the top seeds in order, the strongest first.")}
      ${n?t("The rest follow by their places in the ladder, and then by lot."):t("The rest follow by lot.")}
    </p>
    <div class="chips">${s.map(l)}</div>
    <div class="actions">
      ${ne(t("Save seeds"),c,{kind:"primary",disabled:!ut})}
      ${b(t("Clear"),()=>ut=[],{disabled:!r.length})}
    </div>
  `}var Qa=50;async function Ko({id:e,progress:n},o){let s={tournament_id:e},a=async p=>{if(!p)return[];let f=await V("GET /v1/tournaments/{tournament_id}/rounds",{...s,stage:p});for(;f.next;)await f.extend();return f.items},r=n?n.stage-(n.round?0:1):0,[l,c]=await Promise.all([a(r),n?.round_running?h("GET /v1/games",{...s,status:"running",limit:Qa}):{items:[]}]),d=o>0&&o<r?o:r,u=d===r?l:await a(d);return{running:l.find(({finished_at:p})=>!p),games:c.items,finished:u.filter(({finished_at:p})=>p).toReversed(),stage:d,lastStage:r}}var Zo=({number:e})=>t("Table {number}",{number:e});function Xo(e,{running:n,games:o},s){if(!n||e.finished_at)return m;let a=n.tables.toSorted((c,d)=>+c.finished-+d.finished),r=et(e,a),l=c=>{let d=o.find(({id:u})=>u===c.game_id);return er(e,c,r(c),d,s)};return i`
    <section class="stack" aria-label=${t("Tables")}>
      <div>
        <h2>${t("Tables")}</h2>
        <p class="faint">
          ${t("Tap a table to make a ruling.")}
          ${a.some(({sealed:c})=>c)?t("The tables share their deals, so you cannot open a game until the round ends."):m}
        </p>
      </div>
      ${k(a,l,"")}
      ${n.byes.length?i`<small>${t("No opponent: {names}.",{names:q(n.byes.map(({username:c})=>c))})}</small>`:m}
    </section>
  `}function er(e,n,o,s,a){let{game_id:r,usernames:l,finished:c,sealed:d}=n,u=s?nn(s):l,p={competition:e,game_id:r,name:Zo(n),seated:l,people:u},f=n.unseated.map(({username:I})=>I),g=!c&&(s?.clocks_paused??tr(r,a)),y=c?t("Finished"):s?on(s):t("In play"),$=[Qo(n),y,f.length?t("Dealt without {names}",{names:q(f)}):"",es(n)],A=[p.name,o].filter(Boolean).join(" · ");return rn({title:A,notes:$,arePaused:g},[c?m:sn(p,g),to(n)?mt(e,r,n.players,""):m,Vt(p,f,d),d?m:an(r)])}function tr(e,n){let s=n.flatMap(a=>a.type==="ruling_made"&&a.game_id===e?a.data.ruling:[]).find(a=>a.startsWith("clocks_"));return s?s==="clocks_paused":void 0}var to=({players:e})=>e.every(({rank:n})=>n!==null),Qo=e=>to(e)?e.players.toSorted((n,o)=>(n.rank??0)-(o.rank??0)).map(({rank:n,username:o})=>`${H(n??0)} ${o}`).join(", "):q(e.usernames),es=({correction_reason:e})=>e?t("Corrected: {reason}",{reason:e}):"";function ts(e,{finished:n,stage:o,lastStage:s}){if(!n.length&&s<2)return m;let a=d=>i`<a
      href="${fe(e)}/organise?stage=${d}"
      aria-current=${d===o?"page":m}
      >${We(e,d)}</a
    >`,r=d=>i`
    <div class="row">
      <a class="lines" href="/games/${d.game_id}">
        <b>${Zo(d)}</b><small>${Qo(d)}</small
        ><small>${es(d)}</small>
      </a>
      ${to(d)?mt(e,d.game_id,d.players):m}
    </div>
  `,l=Array.from({length:s},(d,u)=>u+1),c=d=>{let u=Q(e,d.stage,d.round);return ae(u,Ae(u,k(d.tables,r,t("No game was played."))))};return i`
    <section class="stack" aria-label=${t("Results")}>
      <h2>${t("Results")}</h2>
      ${s>1?i`<nav class="tabs" aria-label=${t("Stages")}>${l.map(a)}</nav>`:m}
      ${n.length?n.map(c):i`<p class="empty">${t("No round of this stage has finished yet.")}</p>`}
    </section>
  `}async function nr({params:e,query:n,signal:o,isReload:s}){let a={tournament_id:e.id},r=await h("GET /v1/tournaments/{tournament_id}",a);if(!S())return Ue(401);if(!Je(r))return Ue(403,t("Only its organiser can do that."));let l=t("Organising {name}",{name:r.name});if(Do(r,o),!ge(r))return{title:l,view:()=>or(r)};s||eo();let[c,d,u,p,f,g,y]=await Promise.all([D(),G("GET /v1/tournaments/{tournament_id}/members",a),G("GET /v1/tournaments/{tournament_id}/invitations",a),At(r),Ko(r,Number(n.get("stage"))),Ee(r),Bt(r.id)]),$=c.find(({key:O})=>O===r.title),A=r.finished_at!==null,I=r.status==="registering",J=()=>Jt(r,$,u),v=()=>i`
    <p class="faint">${t("Pairings and results go to a Discord, Slack or other webhook.")}</p>
    ${Ft(y,a)}
  `;return{title:l,view:()=>i`
      ${Be(r,ns(r))}
      <div class="columns">
        <div class="stack">
          ${Uo(r,d,p,f.running)}
          ${I?ke(t("Bring players in"),J()):m}
          ${Xo(r,f,g)}
          ${ke(t("Message all"),[Gt(r),Ze(g)])}
          ${ts(r,f)}
        </div>
        <div class="stack">
          ${Jo(r,d)}
          ${I&&d.length?Ae(t("Seeds"),Vo(r,d)):m}
          ${I||A?m:Ae(t("Bring players in"),J())}
          ${Ae(t("Co-organisers"),Ut(r))}
          ${Ae(t("Post to a chat"),v())}
          ${Me(r)?Ae(A?t("Handover"):t("Hand over or cancel"),os(r)):m}
        </div>
      </div>
    `}}var ns=e=>i`<a class="button" href="${fe(e)}/settings"
    >${Y("settings")}${t("Settings")}</a
  >`,or=e=>i`
  <div class="narrow stack">
    ${Be(e,ns(e))} ${Ht()} ${os(e)}
  </div>
`;function os(e){let n={title:t("Cancel this tournament?"),text:t("Its running games are cancelled, nobody wins, and every player is told. Its results so far can still be read. This cannot be undone."),yes:t("Cancel the tournament")},o=T(()=>h("DELETE /v1/tournaments/{tournament_id}",{tournament_id:e.id}));return i`<div class="actions">
    ${qt(e)}
    ${e.finished_at?m:b(n.yes,()=>x(n,o))}
  </div>`}var as=100,sr=250,un="",ss=0;function rs({query:e,isReload:n}){let o=(e.get("search")??"").slice(0,as);return n||(un=o),o}var is=e=>i`
  <div role="search">
    <input
      type="search"
      aria-label=${t("Search by name")}
      placeholder=${t("Search by name")}
      maxlength=${as}
      .value=${$t(un)}
      @input=${ar}
    />
    <div role="status">${e?i`<p class="empty">${e}</p>`:m}</div>
  </div>
`;function ar({target:e}){un=e.value,clearTimeout(ss),ss=setTimeout(()=>{if(!e.isConnected)return;let n=un.trim(),o=n?`?${new URLSearchParams({search:n})}`:location.pathname;history.replaceState(history.state,"",o),R()},sr)}async function rr(e){let n=rs(e),o={search:n||void 0},[s,a,r]=await Promise.all([D(),V("GET /v1/tournaments",o),S()?G("GET /v1/tournaments",{...o,mine:!0}):[]]);Se(e.signal),r.sort((u,p)=>Number(we(u))-Number(we(p)));let l=()=>a.items.filter(({id:u})=>!r.some(p=>p.id===u)),c=u=>i`
    <a class="row" href="/tournaments/${u.id}">
      ${kt(u.title,"thumbnail")}
      <span class="lines">
        <b><bdi>${u.name}</bdi></b>
        <small>${dn(u,s)}</small>
        <small class="told">${ir(u)}</small>
      </span>
      ${Gn(u)?i`<span class="pill bright">${Gn(u)}</span>`:m}
    </a>
  `,d=n?t("No tournament has “{search}” in its name.",{search:n}):t("There is no tournament yet. Anyone with an account can start one.");return{title:t("Tournaments"),view:()=>i`
      <header class="heading wrapping">
        <h1>${t("Tournaments")}</h1>
        <a class="button primary" href="/tournaments/new">${Y("plus")}${t("New tournament")}</a>
      </header>
      <p class="faint">${t("Cups and leagues, played in an evening or over months.")}</p>
      ${is(!r.length&&!a.items.length&&d)}
      ${r.length?i`<h2>${t("Mine")}</h2>
              ${k(r,c,"")}`:m}
      ${r.length&&l().length?i`<h2>${t("Others")}</h2>`:m}
      ${l().length?k(l(),c,""):m} ${re(a)}
    `}}function ir(e){let{status:n,progress:o,starts_at:s,winners:a,access:r}=e;return n==="cancelled"?t("Called off"):n==="finished"?t("Won by {names}",{names:se(a)}):o?Q(e,o.stage,o.round||1):s?t("Starts on {time}",{time:M(s)}):r==="open"?t("Open for sign-up"):t("By invitation only")}var ee=2e3,pt=t("Every table gets the same deals. Half of your points are for your place at your table, and half for how many you outdid of those who held your cards.");function pn({stages:e,league:n},o){let[s,a]=[e[o],o===e.length-1];return Ge(e,o)?t("The final is one game, and its winner takes the title."):P(n?mr(s,n):lr(s,a),!a&&cr(s),s.format!=="knockout"&&cn(s),s.duplicate&&pt)}function lr({format:e,table_size:n,rounds:o,group_size:s,advance_per_table:a},r){return e==="swiss"?o?w("Everyone plays {count} round at tables of {size}, against others with about the same points.","Everyone plays {count} rounds at tables of {size}, against others with about the same points.",o,{size:n}):t("Everyone plays at tables of {size}, against others with about the same points. The more players, the more rounds.",{size:n}):e==="round_robin"?s?t("In groups of up to {group_size}, everyone meets everyone else, at tables of {size}.",{group_size:s,size:n}):t("Everyone meets everyone else, at tables of {size}.",{size:n}):r?w("At tables of {size}, each winner stays in, until one table plays for the title.","At tables of {size}, the best {count} of each stay in, until one table plays for the title.",a,{size:n}):w("At tables of {size}, each winner goes on.","At tables of {size}, the best {count} of each go on.",a,{size:n})}function cr({format:e,advance:n}){return e==="knockout"?n&&w("The best runners-up fill what is left of {count} place in the next stage.","The best runners-up fill what is left of {count} places in the next stage.",n):n?w("The best player goes on.","The best {count} go on.",n):t("Everyone goes on.")}var mr=({group_size:e,table_size:n},{promoted:o,seasons:s,break_seconds:a})=>P(t("Each season, everyone meets everyone else in a division of {group_size}, at tables of {size}.",{group_size:e??0,size:n}),o&&w("The top player of each division goes up, and the bottom one goes down.","The top {count} of each division go up, and the bottom {count} go down.",o),t("Newcomers start at the bottom."),a&&t("The break between seasons is {time}.",{time:qe(a)}),s&&w("It ends after {count} season.","It ends after {count} seasons.",s)),hn=({clock:e,round_seconds:n,break_seconds:o,review_pairings:s})=>P(t("Each player has {clock}.",{clock:ze(e)}),n&&t("A game that is still going after {time} is decided as it stands.",{time:qe(n)}),s?t("An organiser starts each round."):o?t("Each round starts by itself, after a break of {time}.",{time:qe(o)}):t("Each round starts by itself, as soon as the last is over."));var dr=32,ur=3,cs=(e,n,o)=>e.map((s,a)=>{if(o)return $r(s,n);let r=n;if(s.format==="knockout"){let l=a===e.length-1,c=hr(s,r,l);n=c.pop()??r;let d=c.map(u=>no(u,s));return P(...d,!l&&pr(c))||ls(r)}return n=Math.min(r,s.advance??r),r<2?ls(r):s.format==="swiss"?fr(s,r):gr(s,r)}),ls=e=>w("With only {count} player, this stage is skipped.","With only {count} players, this stage is skipped.",e),pr=e=>e.length>1&&w("That is {count} round. For only one, let {places} go on.","That is {count} rounds. For only one, let {places} go on.",e.length,{places:e[1]});function ms(e,n){let o=Math.min(Math.ceil(e/n),Math.floor(e/2)),s=Math.min(e,o*n);return Array.from({length:o},(a,r)=>Math.ceil((s-r)/o))}var no=(e,{table_size:n})=>P(w("{players} play at {count} table.","{players} play at {count} tables.",ms(e,n).length,{players:e}),n===2&&e%2&&t("One of them has a bye."));function hr({table_size:e,advance:n,advance_per_table:o},s,a){let r=[s];for(;s>(n??1);){let l=ms(s,e),c=a&&s<=e;for(let d of l)s-=d-Math.min(o,d-1);if(r.push(s=Math.max(s,n??1)),c||!a&&!n)break}return r}function fr(e,n){let o=Math.ceil(Math.log(n)/Math.log(e.table_size)-1e-9)+1;if(e.rounds)return no(n,e);let s=Math.max(ur,o);return P(no(n,e),w("There is {count} round.","There are {count} rounds.",s))}function gr({group_size:e},n){let o=Math.min(Math.ceil(n/(e??dr)),Math.floor(n/2));return w("{players} play in {count} group.","{players} play in {count} groups.",o,{players:n})}function $r({group_size:e},n){let o=e??n,s=Math.floor(n/o)+ +(n%o>=Math.max(2,o/2));return w("{players} play in {count} division.","{players} play in {count} divisions.",s||1,{players:n})}var oo=e=>Array.from({length:e},(n,o)=>e-1-o),le=(e,n,o={})=>({format:e,table_size:n,points:oo(n),rounds:null,group_size:null,advance:null,advance_per_table:1,duplicate:!1,...o}),ht={league:null,clock:{bank_seconds:_,increment_seconds:12*W,max_seconds:_},tie_breaks:["opponents_points","head_to_head","margin"],access:"open",max_players:ee,starts_at:null,check_in_seconds:0,late_entry:!0,round_seconds:null,break_seconds:0,review_pairings:!1,seeding_ladder_id:null,allow_vacation:!1,allow_take_backs:!1,allow_bots:!1},fn=[{name:t("Club evening"),hint:t("Three Swiss rounds for everyone and a final, with a fast clock."),players:12,settings:{...ht,stages:[le("swiss",4,{rounds:3,advance:4}),le("knockout",4)],clock:{bank_seconds:5*N,increment_seconds:30,max_seconds:5*N},round_seconds:45*N,break_seconds:2*N}},{name:t("Knockout"),hint:t("One against one, over days. Lose, and you are out."),players:16,settings:{...ht,stages:[le("knockout",2)]}},{name:t("Groups, then a knockout"),hint:t("Everyone gets a few games, and the best eight play on."),players:16,settings:{...ht,stages:[le("round_robin",2,{group_size:4,advance:8}),le("knockout",2)]}},{name:t("Heats, semi-finals and a final"),hint:t("For a crowd. Table winners go on, with the best seconds."),players:40,settings:{...ht,stages:[le("knockout",4,{advance:16}),le("knockout",4,{advance:4}),le("knockout",4)]}},{name:t("League"),hint:t("Divisions with promotion and relegation, season after season."),players:18,settings:{...ht,stages:[le("round_robin",2,{group_size:6})],league:{promoted:1,break_seconds:_,seasons:null}}}];var gn=366*_,ds=(e,n)=>Array.from({length:n-e+1},(o,s)=>e+s);function us(e,{index:n,isLast:o,isLeague:s,mostSeats:a,arriving:r}){let{format:l,table_size:c}=e,d=(g,y,$)=>E(g,`stages.${n}.${y}`,{type:"number",value:e[y],optional:!0,...$}),u=ds(2,Math.max(a,c)).map(g=>L(g,w("{count} player","{count} players",g))),p=ds(1,c-1).map(g=>L(g,w("The winner","The best {count}",g))),f=l==="knockout"?t("Empty for one round, with no runners-up."):t("Empty for all.");return i`
    <div class="pair">
      ${s?m:z(t("Format"),`stages.${n}.format`,Object.entries(ln),{value:l})}
      ${z(t("Table size"),`stages.${n}.table_size`,u,{value:c})}
      ${l==="swiss"?d(t("Rounds"),"rounds",{min:1,max:30,hint:t("Empty to suit the turnout.")}):m}
      ${s?d(t("Division size"),"group_size",{min:2,max:20,optional:!1}):m}
      ${l==="round_robin"&&!s?d(t("Group size"),"group_size",{min:2,max:32,hint:t("Empty for up to 32.")}):m}
      ${l==="knockout"&&c>2?z(t("From each table"),`stages.${n}.advance_per_table`,p,{value:e.advance_per_table}):m}
      ${o?m:d(t("How many go on"),"advance",{min:1,max:r,hint:f})}
    </div>
  `}function ps({points:e,duplicate:n},o){let s=(r,l)=>E(t("Points for {place}",{place:H(l+1)}),`stages.${o}.points.${l}`,{type:"number",step:"any",value:r,min:0,max:1e3}),a=P(pt,t("It is worth it from about four tables."));return i`
    <details>
      <summary>${t("Points and duplicate play")}</summary>
      <div class="stack">
        <div class="pair by-place">${ae(e.length,e.map(s))}</div>
        ${F(t("Duplicate play"),`stages.${o}.duplicate`,{on:n,hint:a})}
      </div>
    </details>
  `}function hs(e,n,{format:o,table_size:s,points:a}){let r=l=>e.number(`stages.${n}.${l}`);return le(o,s,{points:o==="knockout"?a:a.map((l,c)=>r(`points.${c}`)),rounds:r("rounds")||null,group_size:r("group_size")||null,advance:Math.min(ee,Math.max(0,Math.floor(r("advance"))))||null,advance_per_table:r("advance_per_table")||1,duplicate:e.isOn(`stages.${n}.duplicate`)})}function fs(e,n,o){let s=o.text(`stages.${n}.format`),a=o.number(`stages.${n}.table_size`);s&&(e.format=s),a&&a!==e.table_size&&Object.assign(e,{table_size:a,points:oo(a)})}function $n(e){let n=e.flatMap(({points:o},s)=>{let a=(l,c)=>l>o[c-1]||c===o.length-1&&l===o[0],r=o.findIndex(a);return r<0?[]:[[`stages.${s}.points.${r}`,{code:"points_must_fall"}]]});if(n.length)throw new Re({status:422,faults:Object.fromEntries(n)})}var gs=(e,n)=>i`
  <div class="pair">
    ${E(t("Up and down"),"league.promoted",{type:"number",value:e.promoted,min:0,max:Math.floor(n/2),hint:t("From each division.")})}
    ${E(t("Seasons"),"league.seasons",{type:"number",value:e.seasons,min:1,max:1e4,optional:!0,hint:t("Empty for no end.")})}
  </div>
  ${oe(t("Break between seasons"),"league.break_seconds",{value:e.break_seconds,units:[_,W,N],min:0,max:gn})}
`,$s=e=>({promoted:e.number("league.promoted"),break_seconds:e.seconds("league.break_seconds")??0,seasons:e.number("league.seasons")||null});var Ye={opponents_points:{name:t("Opponents' points"),meaning:t("The points that your opponents earned in a round, on average. It favours those who had the harder games."),valueOf:e=>$e(e.opponents_points)},head_to_head:{name:t("Head to head"),meaning:t("How often you came above the players who are still level with you, less how often below."),valueOf:e=>e.head_to_head===null?"":Zn(e.head_to_head)},margin:{name:t("Margin"),meaning:t("Your score less that of your best rival, added up over your games."),valueOf:e=>Zn(e.margin)}};function ws(e){let{decided_by:n,games:o,seed:s}=e;if(!n||!o)return"";if(n==="seed")return t("tie-break: seed {seed}",{seed:s});let a=Ye[n].valueOf(e);return{opponents_points:t("tie-break: opponents' points {value}",{value:a}),head_to_head:t("tie-break: head to head {value}",{value:a}),margin:t("tie-break: margin {value}",{value:a})}[n]}function bs({tie_breaks:e,league:n},o,s){if(o.format==="knockout")return i`<p>
      ${t("Whoever reached a later round stands higher. Within a round, the order goes by place at the table, then by margin, and then by seed.")}
    </p>`;let a=[...e.map(r=>Ye[r]),{name:t("Seed"),meaning:t("The order in which the players began the stage.")}];return i`
    <p>
      ${cn(o)}
      ${o.table_size>2?t("At a smaller table, first and last earn what they would at a full one, and the places between are spread evenly."):""}
      ${t("Players who tie share their points, and a bye earns a winner's.")}
      ${o.duplicate?pt:""}
    </p>
    <p>${t("Players who are level on points are separated by these, in order:")}</p>
    <ol class="stage-list">
      ${a.map(({name:r,meaning:l})=>i`<li><b>${r}</b><br />${l}</li>`)}
    </ol>
    ${s&&!n?i`<p>${t("Across groups, all winners come before any second. They are compared by points a round, and then by margin a game.")}</p>`:m}
  `}var wr=t("Each player's time, which runs only on their turn. Whoever runs out forfeits the game."),ce=(e,n)=>i`<details class="folded">
    <summary>${e}</summary>
    <div class="stack">${n}</div>
  </details>`;function ys(e){if(!e)return"";let n=new Date(e);return new Date(n.getTime()-n.getTimezoneOffset()*6e4).toISOString().slice(0,16)}var wn=({starts_at:e,check_in_seconds:n})=>[E(t("Start time"),"starts_at",{type:"datetime-local",value:ys(e),optional:!0,hint:t("In your own time zone, {zone}. Leave it empty to start by hand.",{zone:Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_"," ")})}),oe(t("Check-in before the start"),"check_in_seconds",{value:n||null,units:[N,W,_],min:0,max:7*_,optional:!0,hint:t("Whoever does not say in that time that they are here is left out. Leave it empty for no check-in.")})];function bn(e,{starts_at:n}){let o=e.text("starts_at");return{starts_at:o===ys(n)?n:o?new Date(o).toISOString():null,check_in_seconds:e.seconds("check_in_seconds")??0}}var ft=({max_players:e,access:n,late_entry:o,allow_bots:s,league:a})=>[E(t("Most players"),"max_players",{type:"number",value:e<ee?e:null,min:2,max:ee,optional:!0,hint:t("Those who come later go on a waiting list. Leave it empty for as many as come.")}),F(t("By invitation only"),"invitation",{on:n==="invitation"}),a?m:F(t("Allow late entries"),"late_entry",{on:o,hint:t("Only into a first stage that is Swiss, before its last round.")}),F(t("Players' own programs may join"),"allow_bots",{on:s,hint:s?t("Unticking this removes those that have joined."):""})],yn=(e,{league:n,late_entry:o})=>({max_players:e.number("max_players")||ee,access:e.isOn("invitation")?"invitation":"open",late_entry:n?o:e.isOn("late_entry"),allow_bots:e.isOn("allow_bots")}),vn=e=>[Rt(e.clock,wr),oe(t("Deadline for each round"),"round_seconds",{value:e.round_seconds,units:[N,W,_],min:N,max:gn,optional:!0,hint:t("Games that are still going then are decided as they stand. Leave it empty for none.")}),oe(t("Break between rounds"),"break_seconds",{value:e.break_seconds||null,units:[N,W,_],min:0,max:gn,optional:!0}),F(t("Let me look at each round's pairings first"),"review_pairings",{on:e.review_pairings,hint:t("No round starts until an organiser starts it.")}),F(t("Vacation stops the clocks"),"allow_vacation",{on:e.allow_vacation,hint:t("The whole round then waits for a player who is away.")}),F(t("Allow take-backs"),"allow_take_backs",{on:e.allow_take_backs,hint:t("A player may take back a turn that revealed nothing, if the others agree.")})],tt=e=>({clock:Mt(e),round_seconds:e.seconds("round_seconds"),break_seconds:e.seconds("break_seconds")??0,review_pairings:e.isOn("review_pairings"),allow_vacation:e.isOn("allow_vacation"),allow_take_backs:e.isOn("allow_take_backs")});async function _n(){return(await Promise.all([!0,!1].map(n=>h("GET /v1/ladders",{order:"active",mine:n})))).flatMap(({items:n})=>n)}function kn({tie_breaks:e,seeding_ladder_id:n},o){let s=new Map([L("",t("By lot")),...o.map(({id:r,name:l})=>L(r,l))]);n&&!s.has(n)&&s.set(n,t("The ladder that was chosen"));let a=Object.entries(Ye).map(([r,{name:l}])=>L(r,l));return[z(t("Seeding"),"seeding_ladder_id",[...s],{value:n??"",hint:t("By lot, or by a ladder's standings. You can also name the top seeds before the start.")}),a.map((r,l)=>z(t("{place} tie-break",{place:H(l+1)}),"tie_breaks",[...a,L("",t("None"))],{value:e[l]??""})),i`<ul class="plain">
      ${Object.values(Ye).map(({name:r,meaning:l})=>i`<li>
            <small><b>${r}</b><br />${l}</small>
          </li>`)}
    </ul>`]}var Tn=e=>({seeding_ladder_id:e.text("seeding_ladder_id")||null,tie_breaks:[...new Set(e.all("tie_breaks"))].filter(Boolean)});var br=8,De=class{constructor(n,o){this.settings=n,this.shown=structuredClone(n.stages),this.firstGuess=o,this.typed={...n,players:o}}stagesIn=n=>({stages:this.shown.map((o,s)=>hs(n,s,o)),league:this.settings.league&&$s(n)});follow=()=>{let n=document.querySelector("form");this.shown.forEach((a,r)=>fs(a,r,new Cn(n))),at();let o=new Cn(n),s=Math.min(ee,Math.max(2,Math.floor(o.number("players"))));this.typed={...this.settings,...this.stagesIn(o),...tt(o),players:s},bt()};#e(n){this.shown=n,at(),this.follow()}fields(n){let{shown:o,typed:s}=this,{league:a}=this.settings,r=(c,d)=>{let u=d+1,p=s.stages.slice(0,d).map(({advance:$})=>$??ee),f={index:d,isLast:u===o.length,isLeague:!!a,mostSeats:n,arriving:Math.min(ee,...p)},g=()=>this.#e(o.filter($=>$!==c)),y=a?t("Each season"):t("Stage {number}",{number:u});return i`
        <div class="stage" role="group" aria-label=${y}>
          <div class="heading">
            <h3>${y}</h3>
            ${o.length>1?b(t("Remove"),g,{kind:"quiet small",label:t("Remove stage {number}",{number:u})}):m}
          </div>
          ${us(c,f)}
          ${a?gs(a,s.stages[0].group_size??0):m}
          ${c.format==="knockout"?m:ps(c,d)}
        </div>
      `},l=()=>this.#e([...o,le("knockout",o[0].table_size)]);return i`
      ${wt(o,c=>c,r)}
      ${a||o.length===br?m:b(t("Add a stage"),l,{icon:"plus"})}
    `}preview(){let{stages:n,league:o,players:s}=this.typed,a=(r,l)=>i`<li>${pn(this.typed,l)} <b>${r}</b></li>`;return i`
      <section class="preview" aria-label=${t("What will happen")}>
        <h2>${t("What will happen")}</h2>
        ${E(t("If this many play"),"players",{type:"number",value:this.firstGuess,min:2,max:ee,optional:!0})}
        <ol class="stage-list">
          ${cs(n,s,!!o).map(a)}
        </ol>
        <p>${hn(this.typed)}</p>
      </section>
    `}};async function yr(){let e=S()?.guest??!0?vr:await _r();return{title:t("New tournament"),view:()=>i`<div class="narrow stack">
        <h1>${t("New tournament")}</h1>
        ${e()}
      </div>`}}var vr=()=>i`
  <p class="note">
    <span>${t("An organiser needs an account.")}</span>
    <a class="button small" href=${de("/sign-up")}>${t("Sign up")}</a>
  </p>
`;async function _r(){let[e,n]=await Promise.all([D(),_n()]),o=new Pt(e,null),s=new De(fn[0].settings,fn[0].players),a=({name:c,hint:d,settings:u,players:p})=>{let f=()=>{s=new De(u,p),at()};return i`
      <label class="tick">
        <input
          type="radio"
          name="template"
          ?checked=${u===s.settings}
          @input=${f}
        />
        <span><span class="label">${c}</span><small>${d}</small></span>
      </label>
    `},r=()=>i`
    ${Te()} ${o.titleField()}
    <fieldset>
      <legend>${t("Begin from")}</legend>
      ${fn.map(a)}
    </fieldset>
    ${ae(s,s.preview())}
    <div>
      ${ce(s.settings.league?t("Divisions and seasons"):t("Stages"),s.fields(o.title.max_players))}
      ${ce(t("Start and sign-up"),[wn(s.settings),ft(s.settings)])}
      ${ce(t("Clock and rounds"),ae(s,vn(s.settings)))}
      ${ce(t("Seeding and tie-breaks"),kn(s.settings,n))}
      ${ce(t("Map and rules"),o.optionFields("ladder_presets"))}
    </div>
  `,l=async c=>{let d={...ve(c),...s.stagesIn(c),...bn(c,s.settings),...yn(c,s.settings),...tt(c),...Tn(c),title:o.title.key,options:Ie(o.title,c)};$n(d.stages);let{id:u}=await h("POST /v1/tournaments",{},d);await U(`/tournaments/${u}`)};return()=>i`<div @input=${()=>s.follow()}>
      ${B(r(),t("Create tournament"),l,{kind:"card"})}
    </div>`}var kr=12;async function Tr({params:e}){let n=await h("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id});if(!mn(n))return go(t("For organisers only"),t("Only a tournament's organisers can change its settings."));let[o,s]=await Promise.all([D(),_n()]),a=o.find(({key:l})=>l===n.title),r=we(n)||!a?xr(n):Sr(n,a,s);return{title:t("Tournament settings"),view:()=>i`
      <div class="narrow stack">
        <header>
          <h1>${t("Tournament settings")}</h1>
          <a href="/tournaments/${n.id}"><bdi>${n.name}</bdi></a>
        </header>
        ${ae(n,r())}
      </div>
    `}}var xr=e=>()=>B(vs(e),t("Save settings"),n=>_s(e,so(ve(n),e)),{kind:"card"}),vs=({name:e,description:n})=>Te({name:e,description:n});function Sr(e,n,o){let{league:s,member_count:a}=e,r=e.status!=="registering",l=r&&!s?null:new De(e,a>1?a:kr),c=s?t("The league has started, so its seeding and tie-breaks are fixed. Changes to the divisions apply from the next season."):t("The tournament has started, so its stages, seeding and tie-breaks are fixed. Running games keep their rules."),d=()=>i`
    ${r?i`<p class="note">${c}</p>`:m} ${vs(e)}
    ${l?.preview()}
    <div>
      ${l&&ce(s?t("Divisions and seasons"):t("Stages"),l.fields(n.max_players))}
      ${r?ce(t("Late sign-up"),ft(e)):ce(t("Start and sign-up"),[wn(e),ft(e)])}
      ${ce(t("Clock and rounds"),vn(e))}
      ${r?m:ce(t("Seeding and tie-breaks"),kn(e,o))}
      ${ce(t("Map and rules"),Nt(n,e.options))}
    </div>
  `,u=p=>{let f={...ve(p),...l?.stagesIn(p),...yn(p,e),...tt(p),...!r&&{...bn(p,e),...Tn(p)}};$n(f.stages??[]);let g=so(Ie(n,p),e.options);return _s(e,{...so(f,e),...Object.keys(g).length&&{options:g}})};return()=>i`<div @input=${l?.follow}>
      ${B(d(),t("Save settings"),u,{kind:"card"})}
    </div>`}function so(e,n){let o=([s,a])=>JSON.stringify(a)!==JSON.stringify(n[s]);return Object.fromEntries(Object.entries(e).filter(o))}async function _s({id:e},n){if(!Object.keys(n).length)return ue(t("You changed nothing, so nothing was saved."));await h("PATCH /v1/tournaments/{tournament_id}",{tournament_id:e},n),ue(t("Saved.")),await U(`/tournaments/${e}`)}function ks(e,n){let{stages:o,league:s,organiser_id:a,organiser_username:r,co_organisers:l,starts_at:c}=e,d=n.find(({key:f})=>f===e.title),p=se([...a&&r?[{account_id:a,username:r}]:[],...l]);return i`
    <details class="card explained" ?open=${!e.progress}>
      <summary>${s?t("How this league works"):t("How this tournament works")}</summary>
      <div class="stack">
        <ol class="stage-list">
          ${o.map((f,g)=>i`<li>${pn(e,g)}</li>`)}
        </ol>
        <p>${hn(e)} ${t("Running out of time forfeits the game.")}</p>
      </div>
    </details>
    <details class="card">
      <summary>${t("Rules and organisers")}</summary>
      ${It([...p?[[t("Organised by"),p]]:[],...c?[[t("Start time"),M(c)]]:[],[t("Vacation stops clocks"),e.allow_vacation?t("Yes"):t("No")],[t("Take-backs"),e.allow_take_backs?t("If the others agree"):t("No")],...d?_t(d,e.options):[]])}
    </details>
  `}function Ts({id:e,name:n}){let o=`${location.origin}/tournaments/${e}`,s=()=>navigator.share({title:n,url:o}).catch(()=>{});return i`
    <h3>${t("Share this tournament")}</h3>
    ${St(t("Link to this tournament"),o)}
    ${"share"in navigator?b(t("Share"),s):m}
  `}var xn=0,Ne=({progress:e})=>Array.from({length:e?.stage??0},(n,o)=>o+1),nt=(e,n)=>n.find(o=>String(o)===e.get("stage"))??n[n.length-1];function ot(e,n,o,s){let a=c=>c===xn?t("Overall"):jo(e,c),r=c=>U(`?${new URLSearchParams({view:n,stage:c})}`),l=o.map(c=>L(c,a(c)));return i`
    <h2 class="on-paper">${a(s)}</h2>
    ${o.length>1?i`<div class="chooser">${ae(n,z(e.league?t("Season"):t("Stage"),"stage",l,{value:s,onChange:r}))}</div>`:m}
  `}var[xs,ao]=[50,200],C=xs,Ss=()=>C=xs;function Os(){return C=1/0,R()}function he(e){let n=()=>(C+=ao,R());return e?b(t("Show more"),n,{kind:"quiet"}):m}async function xe(e,n,o=()=>!1){let s=[];for(let a;a!==null&&!o(s);){let r=await h(e,{limit:ao,...n,after:a});s.push(...r.items),a=r.next}return s}var Sn=(e,n)=>xe(e,{...n,limit:Math.min(ao,C+1)},({length:o})=>o>C),On=({id:e},n)=>xe("GET /v1/tournaments/{tournament_id}/rounds",{tournament_id:e,stage:n});async function In({id:e},n,o){let s={tournament_id:e,stage:n,after:`${n}-${o-1}`,limit:1},{items:a,next:r}=await h("GET /v1/tournaments/{tournament_id}/rounds",s);return{round:a.at(0),hasNext:r!==null}}var gt=e=>[...new Set(e.map(({group:n})=>n))].sort((n,o)=>n-o).map(n=>[n,e.filter(({group:o})=>o===n)]);var En=({players:e})=>e.some(j),ro=e=>!e.sealed||En(e),Pn=({tables:e})=>[...e.filter(En),...e.filter(n=>!En(n))],An=({absent:e,rank:n})=>e?t("absent"):n?H(n):"";function Nn(e,{group:n,hasPoints:o,wentOn:s}){let{number:a,players:r,unseated:l,correction_reason:c}=e,d=t("Table {number}",{number:a}),u=r.every(({rank:f,points:g})=>f===null&&g!==null),p=f=>i`
    <li class=${j(f)?"mine":m}>
      ${An(f)?i`<small>${An(f)}</small>`:m}
      <span class="sitter">${Ce(f)}</span>
      ${s?.has(f.counts_for)?i`<span class="gained">${Y("arrow-right")}<span class="unseen">${t("goes on")}</span></span>`:m}
      ${o&&f.points!==null?i`<b>${Is(f.points)}</b>`:m}
    </li>
  `;return i`
    <section class="card seating" aria-label=${d}>
      <div class="heading">
        <h3>${d} ${n?i`<small>${n}</small>`:m}</h3>
        ${Or(e)}
      </div>
      <ol>
        ${[...r].sort((f,g)=>(f.rank??0)-(g.rank??0)).map(p)}
      </ol>
      ${l.length?i`<small>${t("Dealt again without {names}.",{names:se(l)})}</small>`:m}
      ${u?i`<small>${t("This game counts for nothing, so its players are level.")}</small>`:m}
      ${c?i`<small>${t("Corrected by an organiser:")} <bdi>${c}</bdi></small>`:m}
    </section>
  `}var Is=e=>w("{points} pt","{points} pts",e,{points:$e(e)});function Or(e){if(!ro(e))return i`<small
      >${e.finished?t("Over, and sealed"):t("In play, and sealed")}</small
    >`;let n=e.finished?t("See the game"):En(e)?t("Play"):t("Watch");return i`<a href="/games/${e.game_id}">${n}</a>`}function Rn({byes:e,bye_points:n,format:o}){if(!e.length)return m;let s=o==="knockout"?m:i`<b>${Is(n)}</b>`;return i`
    <section class="card seating">
      <h3>${w("With a bye","With byes",e.length)}</h3>
      <ol>
        ${e.map(a=>i`<li class=${j(a)?"mine":m}><span class="sitter">${Ce(a)}</span>${s}</li>`)}
      </ol>
    </section>
  `}var io=e=>Ne(e).filter(n=>Le(e,n).format==="knockout");async function Es(e){let n=io(e),o=(await Promise.all(n.map(a=>On(e,a)))).flat(),s=(a,r)=>{let l=Ir(o[r+1]),c=a.stage===e.stages.length&&a.tables.length===1&&!a.byes.length;return i`
      <div class="stack">
        <h2>${c?t("Final"):Q(e,a.stage,a.round)}</h2>
        ${Pn(a).slice(0,C).map(d=>Nn(d,{wentOn:l}))}
        ${Rn(a)}
      </div>
    `};return{file:n.length>1?"rounds.csv":`rounds.csv?stage=${n[0]}`,view:()=>i`
      <p class="faint">
        ${t("An arrow marks those who went on. They are seeded again for each round, so a table is known only when its round starts.")}
      </p>
      <div class="bracket sideways" role="region" aria-label=${t("Bracket")} tabindex="0">
        ${o.map(s)}
      </div>
      ${he(o.some(({tables:a})=>a.length>C))}
    `}}var Ir=e=>new Set([...(e?.byes??[]).map(({account_id:n})=>n),...(e?.tables??[]).flatMap(({players:n,unseated:o})=>[...n.map(({counts_for:s})=>s),...o.map(({account_id:s})=>s)])]);var Er=t("Each row says how its player did against each other one: W came above them, L below, and D level. A dot is a game that is not counted yet."),Ar=t("Each round shows the player's place at their table, the points for it, and their opponents by their numbers in this table.");async function As(e,n){let o=Ne(e).filter(f=>Le(e,f).format!=="knockout"),s=nt(n,o),[a,r]=await Promise.all([xe("GET /v1/tournaments/{tournament_id}/standings",{tournament_id:e.id,stage:s}),On(e,s)]),l=r.map(Pr),c=Le(e,s).format==="round_robin",d=gt(a),u=gt(d.flatMap(([,f])=>f).slice(0,C)),p=([f,g],y)=>{let[,$]=d[y],A=d.length>1?Qe(e,f):"",I=c?$.map(J=>Nr(J,l)):Mr(l,$);return i`${A?i`<h3>${A}</h3>`:m}
    ${Br(A||t("Cross table"),g,I)}`};return{file:`cross-table.csv?stage=${s}`,view:()=>i`
      ${ot(e,"cross-table",o,s)}
      <p class="faint">${c?Er:Ar}</p>
      ${u.map(p)} ${he(a.length>C)}
    `}}var Pr=e=>({round:e,sittings:new Map(e.tables.flatMap(n=>n.players.map(o=>[o.counts_for,{table:n,own:o}])))}),Ps=(e,n)=>ro(e)?i`<a href="/games/${e.game_id}">${n}</a>`:n,Nr=(e,n)=>({heading:i`${e.group_position}<span class="unseen"> ${e.username}</span>`,cell:o=>o===e?i`<span class="faint" aria-hidden="true">×</span>`:n.map(({sittings:s})=>{let[a,r]=[o,e].map(({account_id:l})=>s.get(l));return a&&a.table===r?.table?Ps(a.table,Rr(a.own,r.own)):m})});function Rr(e,n){if(e.points===null)return i`•<span class="unseen">${t("In play")}</span>`;let o=Number(n.absent)-Number(e.absent)||(n.rank??0)-(e.rank??0);return o>0?i`<b>${yt("won, in one letter","W")}</b>`:o<0?i`<span class="lost">${yt("lost, in one letter","L")}</span>`:yt("drew, in one letter","D")}function Mr(e,n){let o=new Map(n.map(s=>[s.account_id,s.group_position]));return e.map(({round:s,sittings:a})=>({heading:t("Round {round}",{round:s.round}),cell({account_id:r}){let l=g=>g.some(y=>y.account_id===r),c=a.get(r);if(l(s.byes))return`${t("Bye")} · ${$e(s.bye_points)}`;if(!c)return s.tables.some(({unseated:g})=>l(g))?t("absent"):"–";let{table:d,own:u}=c,p=d.players.filter(g=>g!==u).map(({counts_for:g})=>o.get(g)),f=u.points===null?t("In play"):[An(u),$e(u.points)].filter(Boolean).join(" · ");return i`${Ps(d,f)}<small
          >${t("v {opponents}",{opponents:p.join(", ")})}</small
        >`}}))}function Br(e,n,o){let s=a=>i`
    <tr class=${j(a)?"mine":m}>
      <th scope="row">
        <span><span class="faint">${a.group_position}</span>${Ce(a)}</span>
      </th>
      <td><b>${$e(a.points)}</b></td>
      ${o.map(({cell:r})=>i`<td>${r(a)}</td>`)}
    </tr>
  `;return i`
    <div class="card sideways crossing" role="region" aria-label=${e} tabindex="0">
      <table>
        <thead>
          <tr>
            <th>${t("Player")}</th>
            <th>${t("Points")}</th>
            ${o.map(({heading:a})=>i`<th>${a}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${n.map(s)}
        </tbody>
      </table>
    </div>
  `}var Fr={asked:t("You have withdrawn."),no_show:t("You made no move in your game, so you were withdrawn."),not_checked_in:t("You did not check in, so it started without you."),removed:t("The organiser has removed you from this tournament."),replaced:t("Another player has taken your place."),suspended:t("You were withdrawn while your account was suspended.")};function Rs(e,n){let{your_game_id:o}=e,[s,...a]=we(e)?[Cr(e,n)]:vo(e)?Lr(e,n):Wr(e);return o&&a.unshift(i`<a class="button primary" href="/games/${o}">${t("Go to my game")}</a>`),i`
    <p class="entry" role="status">${s||m}</p>
    ${a.some(Boolean)?i`<div class="actions">${a.filter(Boolean)}</div>`:m}
  `}function Cr({status:e,winners:n},{line:o}){return e!=="finished"||!o?"":n.some(j)?t("You won. Well played!"):t("You came {place}.",{place:H(o.position)})}function Lr(e,n){let o=()=>h("POST /v1/tournaments/{tournament_id}/check-in",{tournament_id:e.id}),s=n.queuePlace&&t("You are {place} on the waiting list.",{place:H(n.queuePlace)});if(_o(e))return[P(s,t("Check in before the start, or it starts without you.")),ne(t("Check in"),o,{kind:"primary"}),Ns(e)];if(n.line?.fate==="eliminated")return[t("You are out. Thank you for playing.")];let a=e.check_in_open&&t("You have checked in.");return[P(s||Gr(e,n),a),Ns(e)]}function Gr({progress:e,league:n,your_game_id:o},{line:s,hasBye:a,isSeated:r}){return e?o?t("Your game is on."):a?t("You have a bye in this round, which counts as a win."):r?t("Your game is over. The round goes on until every table has finished."):!s&&n?t("You play from the next season, in the bottom division."):e.round_running?t("You have no game in this round. You will be told when you have one."):s?.fate==="advanced"?t("You go on to the next stage."):s?.fate==="promoted"?t("You go up a division."):s?.fate==="relegated"?t("You go down a division."):t("You will be told when you have a game."):t("You have a place.")}function Wr(e){let{id:n,you:o,access:s,takes_entries:a,league:r,member_count:l,max_players:c}=e,d={tournament_id:n},u=v=>ne(v,()=>h("POST /v1/tournaments/{tournament_id}/join",d),{kind:"primary"}),p=l>=c;if(o?.status==="invited"){let v=()=>h("POST /v1/tournaments/{tournament_id}/leave",{...d,if_status:"invited"}),O=(p||!a)&&t("If you accept, you go on the waiting list.");return[P(t("You are invited."),O),u(t("Accept")),ne(t("Decline"),v)]}let f=o?.left_reason,g=f?Fr[f]:"",y=o?.has_a_place&&!r;if(f==="replaced"||o?.status==="removed"&&!Pe(e))return[g];if(!a&&!y)return[P(g,t("Sign-up has closed."))];let A=s==="open"||f&&f!=="asked"||Pe(e),I=S();if(!I||I.guest)return[A?t("Tournaments are for players with an account."):t("You need an account and an invitation to join."),i`<a class="button primary" href=${de("/sign-up")}>${t("Sign up")}</a>`,i`<a class="button" href=${de("/sign-in")}>${t("Sign in")}</a>`];if(!A)return[P(g,t("You need an invitation to join. Ask the organiser to invite your username, {username}.",{username:I.username}))];if(y)return[P(g,t("You can rejoin, and your results stand.")),u(t("Rejoin"))];let J=r?t("Newcomers play from the next season."):t("You can still join, from the next round.");return[P(g,e.progress&&J),u(p?t("Join the waiting list"):t("Join"))]}function Ns(e){let{id:n,you:o,your_game_id:s,progress:a,access:r,waiting_count:l}=e,c=T(u=>h("POST /v1/tournaments/{tournament_id}/leave",{tournament_id:n,if_status:o?.status==="waiting"?"waiting":"active",after_this_game:!s||u.isOn("after_this_game")})),d={title:t("Withdraw from this tournament?"),text:P(s&&t("This resigns your running game, unless you finish it first."),a?t("You get no more games, and your results so far stand."):t("You give up your place."),l&&o?.status==="active"&&e.takes_entries&&t("Someone on the waiting list takes it."),r!=="open"&&!Pe(e)&&t("You will need a new invitation to return.")),fields:s?F(t("Let me finish my game first"),"after_this_game",{on:!0}):void 0,yes:t("Withdraw")};return b(t("Withdraw"),()=>x(d,c),{kind:"quiet"})}var Mn=500,lo={id:"",stretches:new Map};async function Ms(e){let n=[];for(let r=Math.floor(e.last_feed_seq/Mn);r>=0&&n.length<=C;r--)n.push(...await Yr(e,r));let o=n.slice(0,C),s=n.length>o.length,a=r=>{let l=r.type==="ruling_made"||r.type==="result_annulled"?r.data.reason:r.type==="announced"&&r.data.text;return i`
      <div class="row">
        <span class="lines">
          <span>${Bs(e,r)}</span>
          ${l?i`<span class="said quoted" dir="auto" .textContent=${l}></span>`:m}
          <small
            >${M(r.at)}
            ${r.game_id?i`· <a href="/games/${r.game_id}">${t("See the game")}</a>`:m}</small
          >
        </span>
      </div>
    `};return{view:()=>i`
      <h2 class="on-paper">${t("News")}</h2>
      ${k(o.map(r=>({...r,id:r.seq})),a,t("Nothing has happened yet."))}
      ${he(s)}
    `}}async function Yr(e,n){lo.id!==e.id&&(lo={id:e.id,stretches:new Map});let{stretches:o}=lo,s=o.get(n);if(s)return s;let a={tournament_id:e.id,after:String(n*Mn),limit:Mn},{items:r}=await h("GET /v1/tournaments/{tournament_id}/feed",a),l=r.filter(c=>Bs(e,c)).reverse();return r.length===Mn&&o.set(n,l),l}function Bs(e,n){let o=se(n.players);switch(n.type){case"announced":case"ruling_made":return Ct(n);case"result_annulled":return t("A result was struck out.");case"game_dropped":return t("A game was cancelled, and counts for nothing.");case"member_joined":return t("{names} joined.",{names:o});case"member_left":return Dr(n.data.reason,o);case"settings_changed":return jr(n.data.fields);case"check_in_opened":return t("Check-in opened.");case"tournament_started":return t("Play began.");case"round_started":return t("{round} started.",{round:Q(e,n.data.stage,n.data.round)});case"round_finished":return t("{round} ended.",{round:Q(e,n.data.stage,n.data.round)});case"stage_finished":return n.data.is_a_season&&t("Season {number} was won by {names}.",{number:n.data.stage,names:o});case"tournament_finished":return w("The winner is {names}.","The winners are {names}.",n.players.length,{names:o});case"tournament_cancelled":return t("The tournament was called off.")}}var Dr=(e,n)=>({no_show:t("{names} did not turn up, and was withdrawn.",{names:n}),not_checked_in:t("{names} did not check in.",{names:n}),removed:t("{names} was removed.",{names:n}),replaced:t("{names} was replaced.",{names:n})})[e]??t("{names} withdrew.",{names:n});function jr(e){return e.includes("round_deadline")?t("The round's deadline was changed."):e.includes("starts_at")?t("The start time was changed."):e.includes("seeds")?t("The seeds were set."):t("The settings were changed.")}var co={basis:"",part:{}};async function Fs(e){let{you:n,progress:o,waiting_count:s,last_feed_seq:a,your_game_id:r}=e,l=JSON.stringify([n,o,s,r,o?.round_running||a]);return l!==co.basis&&(co={basis:l,part:await Ur(e)}),co.part}async function Ur(e){let{id:n,you:o,progress:s,your_game_id:a}=e,r={tournament_id:n},l=u=>u.some(j);if(o?.status==="waiting")return{queuePlace:(await xe("GET /v1/tournaments/{tournament_id}/members",r,l)).filter(({status:p})=>p==="waiting").findIndex(j)+1};if(!s||!o?.has_a_place||a)return{};let[c,d]=await Promise.all([xe("GET /v1/tournaments/{tournament_id}/standings",r,l),s.round_running?In(e,s.stage,s.round):null]);return{line:c.find(j),hasBye:d?.round?.byes.some(j),isSeated:d?.round?.tables.some(({players:u})=>l(u))}}function Cs(e){let{id:n,status:o,progress:s,starts_at:a}=e,[r,l]=qr(e),c=s?s.round_deadline??s.next_round_at:a,d=c&&!we(e)&&He(c)>0;return i`
    <div class="heading wrapping">
      <h2>${o==="finished"?Y("trophy"):m} ${r}</h2>
      ${d?i`<span class="pill">${Oe(c)}</span>`:m}
    </div>
    <p>
      ${l}
      ${d?i`<a href="/v1/tournaments/${n}/calendar.ics" download="tournament.ics">${t("Add to calendar")}</a>`:m}
    </p>
  `}function qr(e){let{status:n,progress:o,winners:s,finished_at:a}=e;if(a){let u={date:K(a)};return n==="cancelled"?[t("Called off"),t("It was called off on {date}.",u)]:[t("Won by {names}",{names:se(s)}),t("It ended on {date}.",u)]}if(!o)return[e.check_in_open?t("Check-in is open"):e.access==="open"?t("Sign-up is open"):t("By invitation only"),Hr(e)];let{stage:r,round:l,rounds:c,round_deadline:d}=o;return o.round_running?[c?t("Round {round} of {rounds}",{round:l,rounds:c}):Q(e,r,l),d?t("The round ends by {time}. Unfinished games are then decided as they stand.",{time:M(d)}):t("The round ends when its last game does.")]:[zr(e,o),Jr(e,o)]}function Hr(e){let{starts_at:n,check_in_seconds:o,check_in_open:s,member_count:a,max_players:r,waiting_count:l}=e,c=n&&new Date(Date.parse(n)-1e3*o).toISOString();return P(r<ee&&w("Places taken: {taken} of {count}.","Places taken: {taken} of {count}.",r,{taken:a}),l&&w("{count} player waits for a place.","{count} players wait for a place.",l),n&&t("It starts on {time}, in your time zone.",{time:M(n)}),!n&&(Pe(e)?t("Share the link below. When everyone has joined, start it from Organise."):t("It starts when the organiser says so.")),c&&o&&!s&&t("Players must check in, from {time}.",{time:M(c)}))}function zr(e,{stage:n,round:o,stage_finished:s}){return!o&&!s?t("About to begin"):t("{round} is over",{round:s?We(e,n):Q(e,n,o)})}function Jr(e,{next_round_at:n,next_round_paired:o,stage_finished:s}){let a=e.league&&s,r=a&&e.winners.length&&t("It was won by {names}.",{names:se(e.winners)});return n?P(r,a?t("The next season starts on {time}.",{time:M(n)}):t("The next round starts on {time}.",{time:M(n)})):!o||!e.review_pairings?P(r,a?t("The next season is paired once it has enough players."):t("The next round is being paired.")):P(r,Pe(e)?t("The next round's pairings wait for you, in Organise."):t("The next round waits for the organiser to start it."))}var Vr={asked:t("withdrawn"),no_show:t("did not turn up"),not_checked_in:t("did not check in"),removed:t("removed"),replaced:t("replaced"),suspended:t("withdrawn")};async function Ls({id:e,progress:n,check_in_open:o}){let s=await Sn("GET /v1/tournaments/{tournament_id}/members",{tournament_id:e}),a=s.slice(0,C),r=l=>{let c=[j(l)&&t("you"),l.bot_level&&t("a house bot"),l.seed&&t("seed {seed}",{seed:l.seed}),l.status==="waiting"&&t("on the waiting list"),l.left_reason&&Vr[l.left_reason]];return i`
      <a class="row" href=${be(l.username)}>
        <span class="lines"
          ><b><bdi>${l.username}</bdi></b
          ><small>${c.filter(Boolean).join(", ")}</small></span
        >
        ${o&&l.checked_in?i`<span class="pill gained">${t("checked in")}</span>`:m}
      </a>
    `};return{file:n?"standings.csv":void 0,view:()=>i`
      <h2 class="on-paper">${t("Players")}</h2>
      ${k(a,r,t("Nobody has joined yet."))} ${he(s.length>a.length)}
    `}}var Kr=t("Every table has the same deals, so each game is sealed until the round ends: only its own players can open it. Points can change until then.");async function Gs(e,n){let o=Ne(e),s=nt(n,o),a=s===e.progress?.stage?e.progress.round:0,r=Number(n.get("round")?.match(/^\d{1,3}$/))||a||1,{round:l,hasNext:c}=await In(e,s,r),d=!e.league&&Ge(e.stages,s-1),u=(p,f,g)=>i`<a class="button square" href="?view=rounds&stage=${s}&round=${p}" aria-label=${g}
      >${Y(f)}</a
    >`;return{file:`rounds.csv?stage=${s}`,view:()=>i`
      ${ot(e,"rounds",o,s)}
      <div class="heading">
        <h2>${d?t("Final"):t("Round {round}",{round:r})}</h2>
        <div class="actions">
          ${r>1?u(r-1,"chevron-left",t("Previous round")):m}
          ${c?u(r+1,"chevron-right",t("Next round")):m}
        </div>
      </div>
      ${l?Zr(e,l):i`<p class="empty">${t("This round has not been played.")}</p>`}
    `}}function Zr(e,n){let{tables:o,format:s}=n,a=et(e,o),r=l=>Nn(l,{group:a(l),hasPoints:s!=="knockout"});return i`
    ${o.some(({sealed:l})=>l)?i`<p class="note">${Kr}</p>`:m}
    <div class="seatings">${Pn(n).slice(0,C).map(r)} ${Rn(n)}</div>
    ${he(o.length>C)}
  `}var Ws="GET /v1/tournaments/{tournament_id}/standings",Xr={advanced:t("goes on"),eliminated:t("out"),promoted:t("goes up"),relegated:t("goes down")},Qr={left:t("withdrawn"),removed:t("removed")};async function Ds(e,n){let{id:o,league:s,status:a}=e,r=Ne(e),l=!s&&r.length>1?[xn]:[],c=a==="finished"?[...r,...l]:[...l,...r],d=nt(n,c),u=d===xn?null:Le(e,d),p={tournament_id:o,stage:d||void 0},f=u?.format==="round_robin"&&!s,g=await(f?xe(Ws,p):Sn(Ws,p));f&&g.sort((I,J)=>I.group-J.group);let y=!!u&&g.some(({group:I})=>I>1),$=g.slice(0,C),A=([I,J])=>i`
    <h3>${Qe(e,I)}</h3>
    ${Ys(e,u,J,Qe(e,I))}
  `;return{file:d?`standings.csv?stage=${d}`:"standings.csv",view:()=>i`
      ${ot(e,"standings",c,d)}
      ${y?gt($).map(A):Ys(e,u,$)}
      ${he(g.length>$.length)}
      <section class="stack explained faint">
        <h3>${t("How the order is decided")}</h3>
        ${u?bs(e,u,y):i`<p>${t("Whoever reached a later stage stands higher. Within a stage, its own standings decide.")}</p>`}
      </section>
    `}}function Ys(e,n,o,s){let a=n&&n.format!=="knockout",r=a?e.tie_breaks.map(c=>Ye[c]):[],l=c=>i`
    <tr class=${j(c)?"mine":m}>
      <td class="number">${s?c.group_position:c.position}</td>
      <th scope="row">
        ${Ce(c)} ${ei(c,!!n)}
        <small
          >${[Qr[c.status],n&&ws(c)].filter(Boolean).join(", ")}</small
        >
      </th>
      ${a?i`<td class="number"><b>${$e(c.points)}</b></td>`:m}
      ${n?i`<td class="number">${c.wins}/${c.games}</td>`:i`<td class="number faint"><small>${We(e,c.stage)}</small></td>`}
      ${r.map(({valueOf:d})=>i`<td class="number roomy">${d(c)}</td>`)}
    </tr>
  `;return i`
    <table class="card standings placings" aria-label=${s??t("Standings")}>
      <thead>
        <tr>
          <th class="number"><span class="unseen">${t("Place")}</span></th>
          <th>${t("Player")}</th>
          ${a?i`<th class="number">${t("Points")}</th>`:m}
          <th class="number">${n?t("Won"):t("Reached")}</th>
          ${r.map(({name:c})=>i`<th class="number roomy">${c}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${o.map(l)}
      </tbody>
    </table>
  `}function ei({has_won:e,fate:n},o){return e?i`<span class="pill bright">${t("winner")}</span>`:!n||!o?m:i`<span class="pill ${n==="advanced"||n==="promoted"?"gained":"faint"}"
    >${Xr[n]}</span
  >`}var[ti,ni]=[3e3,15e3],mo=200;function js(e,n){if(n.aborted)return;let o=async()=>{if(document.hidden)return;let a=await h("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id}).catch(()=>e);!n.aborted&&JSON.stringify(a)!==JSON.stringify(e)&&R()},s=setInterval(o,oi(e)?ti:ni);n.addEventListener("abort",()=>clearInterval(s)),document.addEventListener("visibilitychange",o,{signal:n}),je.whenAnyComes(o,n)}function oi({clock:e,progress:n,finished_at:o,member_count:s,review_pairings:a}){let r=n&&!n.round_running&&!n.next_round_at&&!(a&&n.next_round_paired);return!o&&s<=mo&&(e.bank_seconds<=W||r)}function si(e){let{progress:n}=e,o=io(e).length;return[["standings",t("Standings"),Ds,n],["rounds",t("Rounds"),Gs,n],["bracket",t("Bracket"),Es,o],["cross-table",t("Cross table"),As,n&&n.stage>o],["players",t("Players"),Ls,!0],["news",t("News"),Ms,!0]].filter(([,,,a])=>a).map(([a,r,l])=>({key:a,name:r,read:l}))}async function ai({params:e,query:n,signal:o,isReload:s}){s||Ss();let a=await h("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id}),r=si(a),l=r.find(({key:y})=>y===n.get("view"))??r[0],[c,d,u,p]=await Promise.all([D(),Fs(a),l.read(a,n),we(a)||a.member_count>mo?[]:Ee(a)]);js(a,o);let f=y=>i`<a href="?view=${y.key}" aria-current=${y===l?"page":m}
      >${y.name}</a
    >`,g=i`<div class="stack aside">
    ${Ts(a)} ${ks(a,c)}
  </div>`;return{title:a.name,view:()=>i`
      ${ri(a,c)}
      <div class="tournament">
        <section class="card now" aria-label=${t("Now")}>
          ${Cs(a)} ${Rs(a,d)} ${ko(p)}
        </section>
        ${a.progress?m:g}
        <div class="stack results">
          <nav class="tabs" aria-label=${t("Views of the tournament")}>${r.map(f)}</nav>
          ${po(u.view)} ${ii(a,u)}
        </div>
        ${a.progress?g:m}
      </div>
    `}}function ri(e,n){let{id:o,name:s,description:a}=e;return i`
    <header class="heading wrapping">
      <div>
        <h1><bdi>${s}</bdi></h1>
        <p class="faint">${dn(e,n)}</p>
      </div>
      ${mn(e)?i`<div class="actions">
              <a class="button" href="/tournaments/${o}/organise"
                >${Y("users")}${t("Organise")}</a
              >
              <a class="button" href="/tournaments/${o}/settings"
                >${Y("settings")}${t("Edit")}</a
              >
            </div>`:m}
    </header>
    ${a?i`<p class="said" dir="auto" .textContent=${a}></p>`:m}
  `}var ii=({id:e},{file:n})=>i`
  <div class="actions">
    ${n?i`<a class="button small" href="/v1/tournaments/${e}/${n}" download=${n.split("?")[0]}>${Y("download")}${t("Download as CSV")}</a>`:m}
    ${b(t("Print"),()=>Os().then(()=>print()),{kind:"small"})}
  </div>
`;export{ca as openLadder,pa as openLadders,ya as openMember,ja as openNewLadder,yr as openNewTournament,Ba as openOrganising,ai as openTournament,nr as openTournamentOrganising,Tr as openTournamentSettings,rr as openTournaments};
