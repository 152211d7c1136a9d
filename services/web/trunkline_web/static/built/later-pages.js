// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
import{$ as L,A as Gt,Aa as V,Ab as S,B as $,C as ye,Ca as Ko,Cb as wt,D as pe,Db as re,Ea as Ft,Eb as he,Fb as ie,Ga as Dt,Gb as Me,H as qo,Ha as Qo,Hb as fe,I as p,Ib as nt,J as He,Jb as Ae,Ka as Zo,Kb as x,L as Uo,Lb as j,Ma as Wt,Mb as jt,N as b,Na as F,Nb as qt,O as Ho,Oa as U,Ob as Re,P as zo,Pa as I,Pb as Ut,Qa as J,Qb as Ht,Rb as q,S as Lt,Ta as ee,Ua as Je,Va as Ke,Vb as ns,W as ze,Wa as Pe,Wb as os,Xa as Qe,Xb as ao,Y as z,Ya as K,Z as ne,Za as W,_a as Ze,aa as C,ca as Z,cb as Xo,da as Vo,db as es,f as i,g as oo,gc as ro,h as l,hc as $t,ic as ot,jc as zt,k as se,kc as st,l as Bt,lc as Vt,m as Ct,ma as Ve,mc as Jt,na as ae,o as Mt,p as gt,pb as so,pc as Kt,q as Yo,qb as O,qc as ss,rb as T,rc as as,sa as N,sb as oe,sc as io,ta as M,tb as Xe,u as Te,ua as xe,ub as Q,v as jo,va as v,vb as A,w as de,wb as ts,xa as Jo,xb as Yt,y as vt,ya as G,yb as et,z as t,za as _,zb as tt}from"./chunk.js";var Ge=(e,n=l)=>i`
  <header class="heading">
    <div class="lines">
      <h1>${t("Organise")}</h1>
      <p>
        <a href=${he(e)}><bdi>${e.name}</bdi></a>
      </p>
    </div>
    ${n}
  </header>
`,B=(e,n,o="")=>i`
  <section class="card ${o}" aria-label=${e}>
    <h2>${e}</h2>
    ${n}
  </section>
`,ge=(e,n)=>i`
  <details class="card seldom">
    <summary>${e}</summary>
    <div class="stack">${n}</div>
  </details>
`,at=()=>i`<p class="note">
    ${t("You are here as an admin, and what you change goes in the audit log.")}
  </p>`;async function Ya(){if(!b())return ae(401);let e=await L("GET /v1/groups",{});return{title:t("Groups"),view:()=>i`
      <div class="narrow stack">
        <h1>${t("Groups")}</h1>
        ${mo(e,t("You are in no group."))}
        ${b()?.kid?l:B(t("Start a group"),ja())}
      </div>
    `}}function mo(e,n){let o=s=>i`
    <a class="row" href="/groups/${s.id}">
      ${j(i`<bdi>${s.name}</bdi>`,co(s))}
      ${s.role==="invited"?i`<span class="pill bright">${t("Invited")}</span>`:l}
    </a>
  `;return[x(e.items,o,n),V(e)]}function co({member_count:e,leaders:n}){let o=n.length?t("led by {names}",{names:J(n)}):t("no leader");return`${$("{count} member","{count} members",e)} · ${o}`}function ja(){let e=i`<p class="faint">
    ${t("A group is a family, a class or a club. Its leaders can make accounts for children, and reset their passwords.")}
  </p>`;if(b()?.guest)return i`${e}
      <div class="actions">
        <a class="button primary" href=${de("/sign-up")}>${t("Sign up first")}</a>
      </div>`;async function n(o){let{id:s}=await p("POST /v1/groups",{},{name:o.text("name")});await N(`/groups/${s}`)}return[e,O(T(t("Its name"),"name"),t("Create"),n,{kind:"inline"})]}async function Qt(){let[{name:e=""},{url:n}]=await Promise.all([Dt(),p("GET /v1/sign-in",{})]);return{name:e,url:n}}var Zt=e=>v(e,()=>print(),{kind:"primary",icon:"printer"}),lo=(e,{name:n,url:o})=>i`
  ${rs(o)}
  <ul class="sign-in-cards to-print">
    ${e.map(({username:s,password:a})=>i`
        <li>
          <b class="site"><bdi>${n}</bdi></b>
          <dl>
            <dt>${t("Username")}</dt>
            <dd><bdi>${s}</bdi></dd>
            <dt>${t("Password")}</dt>
            <dd class="secret">${a}</dd>
          </dl>
          <img src="/v1/sign-in/qr.svg" alt=${t("A QR code of the page for signing in")} />
          <span class="address">${o}</span>
        </li>
      `)}
  </ul>
`,Xt=(e,n)=>wt(t("Sign-in card"),o=>i`
      <p>${t("Print it or write it down now. The password is not shown again.")}</p>
      ${lo([e],n)}
      <div class="actions">${Zt(t("Print"))}${v(t("Done"),o)}</div>
    `),uo=({name:e,code:n,url:o,expires_at:s})=>wt(t("Invitation link"),a=>i`
      ${rs(o)}
      <figure class="poster to-print">
        <b><bdi>${e}</bdi></b>
        <img src="/v1/invitations/${n}/qr.svg" alt=${t("A QR code of the link")} />
        <figcaption>
          ${t("Scan it to join, until {date}.",{date:K(s)})}
          <span class="address">${o}</span>
        </figcaption>
      </figure>
      ${et(t("The link"),o)}
      <div class="actions">${Zt(t("Print"))}${v(t("Done"),a)}</div>
    `),rs=e=>["localhost","127.0.0.1","[::1]"].includes(new URL(e).hostname)?i`<p class="note">
        ${t("This address works only on this computer. Open the site by the address that others use, and come back here.")}
      </p>`:l;var qa={closed:t("No longer takes anyone"),expired:t("Expired"),maker_gone:t("Its maker can no longer invite"),used_up:t("Used up")};function en(e){async function n(r){let m={expires_in_seconds:r.seconds("expires_in_seconds")??void 0,max_uses:r.number("max_uses"),for_children:r.isOn("for_children")};uo(await p("POST /v1/invitation-links",{},{...e,...m}))}let o={value:14*I,units:[I,U],min:F,max:365*I},s=A(t("For children's own accounts"),"for_children",{hint:t("An account that follows it goes into kid mode, which this group's leaders can lift.")}),a=i`
    <div class="pair link-limits">
      ${oe(t("It works for"),"expires_in_seconds",o)}
      ${T(t("How many people"),"max_uses",{type:"number",value:50,min:1,max:1e4})}
    </div>
    ${e.to==="group"?s:l}
  `;return O(a,t("Make a link"),_(n),{button:""})}var tn=(e,{named:n=!1}={})=>[e.items.length?x(e.items,o=>Ua(o,n),""):l,V(e)];function Ua(e,n){let o=qa[e.status]??t("Until {date}",{date:K(e.expires_at)}),s=e.status==="active",a=[n&&o,t("{uses} of {most} used",{uses:e.uses,most:e.max_uses}),t("made by {name}",{name:e.made_by}),e.for_children&&t("for children"),s&&!e.admits_newcomers&&t("only for those who have an account")],r={title:t("Revoke this link?"),text:t("It and its QR code stop working. Those who have come by it stay."),yes:t("Revoke")},m=()=>p("DELETE /v1/invitation-links/{link_id}",{link_id:e.id});return i`
    <div class="row wrapping">
      ${j(n?i`<bdi>${e.name}</bdi>`:o,a.filter(Boolean).join(" · "))}
      <div class="actions">
        ${s?v(t("Show"),()=>uo(e),{kind:"small",icon:"qr-code"}):l}
        ${v(t("Revoke"),()=>S(r,_(m)),{kind:"small quiet"})}
      </div>
    </div>
  `}var Ha=2*1024*1024,za={running:t("Being imported"),done:t("Imported")};function nn(e){async function n(a){let r=a.data.get("file");if(r.size>Ha)throw is(t("That file is too large. Remove the columns that are not needed."));let m=r.name?{file:await Va(r)}:{text:a.exact("text")},c={...e,...m,kid_mode:a.isOn("kid_mode")},{id:d}=await p("POST /v1/imports",{},c).catch(u=>{throw u instanceof pe&&u.errors.list?is(u.errors.list[0]):u});await N(`/imports/${d}`)}let o=A(t("They are children"),"kid_mode",{on:!0,hint:t("Their accounts start in kid mode, and each gets a sign-in card and no mail.")}),s=i`
    <p class="faint">
      ${t("One person to a row, with a name and perhaps an email address. You see what would happen before anything changes.")}
    </p>
    ${T(t("A CSV file"),"file",{type:"file",optional:!0})}
    ${Xe(t("Or paste the rows"),"text","")} ${e.to==="group"?o:l}
  `;return O(s,t("Preview the import"),n,{button:""})}function on(e){let n=({id:o,status:s,counts:a,created_at:r})=>i`
    <a class="row" href="/imports/${o}">
      ${j($("A list of {count} person","A list of {count} people",a.rows),`${za[s]??t("Not imported yet")} · ${Qe(r)}`)}
    </a>
  `;return e.length?x(e,n,""):l}var is=e=>new pe({status:422,detail:e});async function Va(e){let n=new Uint8Array(await e.arrayBuffer());return btoa(Array.from(n,o=>String.fromCharCode(o)).join(""))}var sn={to:"server"},rt=e=>({to:re(e)?"ladder":"tournament",to_id:e.id}),bt=({to:e,to_id:n})=>n?`/${e}s/${n}`:"/";function po(e){return e.to_id?e.to==="group"?bt(e):`${bt(e)}/organise`:"/admin/invitations"}async function ms(){let[e,n]=await Promise.all([L("GET /v1/admin/invitation-links",{}),p("GET /v1/imports",sn)]),o=t("Whoever opens it can sign up, even while the server is closed to others."),s=t("For children, import into a group, whose leaders can reset their passwords.");return()=>i`
    <div class="columns">
      <div class="stack">
        ${B(t("A link to the server"),[i`<p class="faint">${o}</p>`,en(sn)])}
        ${e.items.length?B(t("Everyone's links"),tn(e,{named:!0})):l}
      </div>
      ${B(t("Import a list"),[on(n.items),i`<p>${s}</p>`,nn(sn)])}
    </div>
  `}async function cs(){let e=await L("GET /v1/admin/groups",{});return()=>i`
    ${mo(e,t("Nobody has started a group yet."))}
    <div class="actions"><a class="button" href="/groups">${t("Start a group")}</a></div>
  `}async function ls(){let e=await p("GET /v1/server",{}),n=_(s=>p("PATCH /v1/admin/site",{},{name:s.text("name")})),o=T(t("Name"),"name",{value:e.name});return()=>i`<section class="card">${O(o,t("Save"),n)}</section>`}var ds=[["site",t("Site"),"admin",ls],["invitations",t("Invitations"),"admin",ms],["groups",t("Groups"),"admin",cs]];async function Ja(e){if(!b())return ae(401);let n=await Lt(),o=ds.filter(([,,u])=>n.admin||n[u]),{section:s=o[0]?.[0]}=e.params,[,a,,r]=o.find(([u])=>u===s)??[];if(s&&!ds.some(([u])=>u===s))return ae(404);if(!a||!r)return Ve(t("Not for this account"),t("This page is for those who run the server."));let m=await r(e),c=o.map(([u,h])=>i`<a href="/admin/${u}" aria-current=${u===s?"page":l}
        >${h}</a
      >`),d=n.admin?t("Admin"):t("Moderation");return{title:a,view:()=>i`
      <div class="stack admin">
        <h1>${d}</h1>
        <nav class="tabs" aria-label=${d}>${c}</nav>
        ${m()}
      </div>
    `}}async function it(e){if(b()?.kid)return()=>l;let[n,o,s]=await Promise.all([L("GET /v1/invitation-links",{...e,limit:10}),p("GET /v1/imports",e),Dt()]),a=s.registration==="closed"&&!b()?.admin?Ka(e,s):"",r=t("Whoever opens a link or scans its QR code can join, with no account beforehand."),m=e.to==="group"||o.items.length?B:ge;return()=>[B(t("Invitation links"),[a||i`<p class="faint">${r}</p>`,tn(n),en(e)]),m(t("Import a list"),[a,on(o.items),nn(e)])]}function Ka({to:e},{contact:n}){let o=e==="group"?t("For newcomers, ask an admin to open this page, and make a link or import your list."):t("For newcomers, ask an admin for a link to the server.");return i`<p class="note">
    ${t("This server is closed, so you can bring in only those who have an account.")} ${o}
    ${n&&t("To ask, write to {contact}",{contact:n})}
  </p>`}async function us(e){let[n,o]=await Promise.all([C("GET /v1/ladders",{mine:!0}),C("GET /v1/tournaments",{mine:!0})]),s=[...n.filter(({archived_at:h})=>!h),...o.filter(({takes_entries:h})=>h)].filter(fe);async function a(h){let f=s.find(({id:g})=>g===h.text("to_id"))??s[0];Qa(f,await p("POST /v1/groups/{group_id}/entries",{group_id:e},rt(f)))}let r=s.map(({id:h,name:f})=>q(h,f)),m=t("The accounts in the group's care are entered, and the others are invited. Children can enter only a private one."),c=Q(t("Ladder or tournament"),"to_id",r,{hint:m}),d=h=>f=>i`<a href=${h}>${f}</a>`,u=ye("Start a <ladder>ladder</ladder> or a <cup>tournament</cup>, then enter the whole group here.",{ladder:d("/ladders/new"),cup:d("/tournaments/new")});return()=>B(t("Compete"),s.length?O(c,t("Enter the group"),a,{button:""}):i`<p class="faint">${u}</p>`)}function Qa(e,{entered:n,invited:o,left_out:s}){let a=({username:r,detail:m})=>i`<div class="row">${j(i`<bdi>${r}</bdi>`,m)}</div>`;wt(e.name,r=>i`
      ${Ae([[t("Entered"),n],[t("Invited"),o],[t("Left out"),s.length]])}
      ${s.length?x(s,a,""):l}
      <div class="actions">
        <a class="button primary" href=${he(e)}>${t("Open")}</a>
        ${v(t("Done"),r)}
      </div>
    `)}var Le={kind:"small"},Za={in_care:t("In the group's care"),invited:t("Invited"),leader:t("Leader"),member:t("Member")};function ps(e,n,o){let{account_id:s,username:a,role:r,care:m}=n,c=m&&(m.kid?t("kid mode is on"):t("kid mode is off")),d=j(i`<bdi>${a}</bdi>`,[Za[r],c].filter(Boolean).join(" · "));if(!o||s===b()?.id)return i`<div class="row">${d}</div>`;let u={group_id:e.id,account_id:s};return i`
    <details class="group-member">
      <summary class="row">${d}${z("chevron-right")}</summary>
      <div class="actions">
        ${m?.full?nr(u,a,o,e.role==="leader"):l}
        ${m?tr(u,a,m):Xa(u,r)} ${er(u,n)}
      </div>
    </details>
  `}var yt=(e,n)=>p("PATCH /v1/groups/{group_id}/members/{account_id}",e,n),_t=e=>p("DELETE /v1/groups/{group_id}/members/{account_id}",e),kt=(e,n,o)=>v(e,()=>S({...n,yes:e},_(o)),Le);function Xa(e,n){if(n==="invited")return l;if(n==="leader")return G(t("No longer a leader"),()=>yt(e,{leader:!1}),Le);let o={title:t("Make them a leader?"),text:t("They can then do all that you can, with every account in the group's care too."),kind:"primary"};return kt(t("Make a leader"),o,()=>yt(e,{leader:!0}))}function er(e,{username:n,role:o,care:s}){if(o==="invited")return G(t("Withdraw"),()=>_t(e),Le);if(s?.kid)return l;let a={title:t("Remove {username}?",{username:n}),text:s?t("The account stays, and the group no longer looks after it."):t("No link lets them back. Only an invitation by name does.")};return kt(t("Remove"),a,()=>_t(e))}function tr(e,n,{kid:o,other_groups:s}){let a={title:t("Switch kid mode off for {username}?",{username:n}),text:t("They can then chat, and play with anyone on this server.")};return[o?kt(t("Switch kid mode off"),a,()=>yt(e,{kid:!1})):G(t("Switch kid mode on"),()=>yt(e,{kid:!0}),Le),s.map(({id:r,name:m})=>G(t("Take out of {name}",{name:m}),()=>_t({...e,group_id:r}),Le))]}function nr(e,n,o,s){let a={title:t("Give {username} a new password?",{username:n}),text:t("The old one stops working, and their devices are signed out. You get a new card."),kind:"primary",yes:t("New password")},r=async()=>Xt(await p("POST /v1/groups/{group_id}/wards/{account_id}/password",e),o),m={title:t("Rename {username}",{username:n}),text:t("They sign in with the new name, and the same password."),kind:"primary",fields:T(t("Username"),"username",{value:n})},c={title:t("Delete the account of {username}?",{username:n}),text:t("It resigns its games and leaves its competitions. This cannot be undone.")},d=()=>tt(He("GET /v1/groups/{group_id}/wards/{account_id}/export",e),"account.json");return[v(a.yes,()=>S(a,r),Le),kt(t("Rename"),m,u=>yt(e,{username:u.text("username")})),s?v(t("Export"),d,Le):l,kt(t("Delete"),c,()=>p("DELETE /v1/groups/{group_id}/wards/{account_id}",e))]}var hs={kind:"inline",button:""},or=new Intl.Collator(vt,{numeric:!0});async function sr({params:{id:e},signal:n}){if(!b())return ae(401);let o=await p("GET /v1/groups/{group_id}",{group_id:e}),s=await(o.role==="invited"?()=>rr(o):ar(o));xe(n);let a=o.role!=="invited"&&ho(o);return{title:o.name,view:()=>i`
      <div class="stack ${a?"":"narrow"}">
        <header class="lines">
          <h1><bdi>${o.name}</bdi></h1>
          <p class="faint"><a href="/groups">${t("Groups")}</a> · ${co(o)}</p>
        </header>
        ${s()}
      </div>
    `}}var ho=({role:e})=>e==="leader"||!!b()?.admin;async function ar(e){let[n,o,s,a]=await Promise.all([C("GET /v1/groups/{group_id}/members",{group_id:e.id}),ho(e)?Qt():null,ho(e)?it({to:"group",to_id:e.id}):null,e.role==="leader"?us(e.id):null]),r=({role:c})=>+(c==="leader");n.sort((c,d)=>r(d)-r(c)||or.compare(c.username,d.username));let m=()=>x(n,c=>ps(e,c,o),t("Nobody."));return o?()=>i`
    ${e.role==="leader"?l:at()}
    <div class="columns">
      <div class="stack">
        ${m()} ${B(t("Add a child"),ir(e,o))} ${a?.()}
      </div>
      <div class="stack">
        ${s?.()} ${ge(t("Invite by username"),mr(e))}
        ${ge(t("Rename, leave or delete"),cr(e))}
      </div>
    </div>
  `:()=>[m(),i`<div class="actions">${gs(e)}</div>`]}var fs=({id:e})=>_t({group_id:e,account_id:b()?.id??""}).then(()=>N("/groups"));function rr(e){let n=()=>p("POST /v1/groups/{group_id}/join",{group_id:e.id});return i`
    <div class="card">
      <p>${t("You are invited to this group. Its members will see your name.")}</p>
      <div class="actions">
        ${G(t("Join"),n,{kind:"primary"})}
        ${v(t("Decline"),()=>fs(e))}
      </div>
    </div>
  `}function gs(e){if(!e.role||e.role==="in_care"||b()?.kid)return l;let n={title:t("Leave this group?"),text:t("To come back, you need an invitation."),yes:t("Leave")};return v(t("Leave the group"),()=>S(n,()=>fs(e)))}function ir({id:e},n){async function o(a){let r={username:a.text("username"),kid:a.isOn("kid")},m=await p("POST /v1/groups/{group_id}/wards",{group_id:e},r);a.clear(),m.password?Xt(m,n):ne(t("The account was made, but its card was lost. Give it a new password."))}let s=[T(t("Their username"),"username",{hint:t("A first name or a nickname is best. They get a sign-in card, and need no email.")}),A(t("Kid mode"),"kid",{on:!0})];return O(s,t("Make the account"),_(o))}function mr({id:e}){async function n(a){let r={username:a.text("username")};await p("POST /v1/groups/{group_id}/invitations",{group_id:e},r),a.clear()}let o=t("Once they have joined, you can make them a leader too."),s=T(t("Invite a player"),"username",{hint:o});return O(s,t("Invite"),_(n),hs)}function cr(e){let n={group_id:e.id},o=r=>p("PATCH /v1/groups/{group_id}",n,{name:r.text("name")}),s={title:t("Delete this group?"),text:t("Its links stop working. Its members keep their accounts."),yes:t("Delete the group")},a=()=>p("DELETE /v1/groups/{group_id}",n).then(()=>N("/groups"));return i`
    ${O(T(t("Its name"),"name",{value:e.name}),t("Rename"),_(o),hs)}
    <div class="actions">
      ${gs(e)} ${v(s.yes,()=>S(s,a))}
    </div>
  `}var vs=(e,n,o)=>i`
  <div class="row wrapping">
    <span class="lines">
      <b><span class="row-number">${n.number}</span> <bdi>${n.name||t("No name")}</bdi></b>
      <small class=${n.plan==="problem"?"fault":l}>${lr(n)}</small>
    </span>
    ${o?i`<div class="actions">${dr(e,n)}</div>`:l}
  </div>
`;function lr({plan:e,name:n,username:o,email:s,by_mail:a,detail:r}){let m=a?t("A mail goes to {email}.",{email:s??""}):t("Gets a card."),c={username:o??""};return{create:`${o===n?t("A new account."):t("A new account, as {username}.",c)} ${m}`,rename:`${t("That name is taken, so the new account is {username}.",c)} ${m}`,invite:t("Has an account, and is only invited."),member:t("Is in already."),skip:t("Left out."),problem:r??""}[e??""]??""}function dr({id:e,to:n},{number:o,name:s,email:a,plan:r}){let m=f=>p("PATCH /v1/imports/{import_id}/rows/{row}",{import_id:e,row:o},f),c=f=>({kind:"small quiet",label:t("Row {number}: {text}",{number:o,text:f})}),d=(f,g)=>G(f,()=>m({wish:g}),c(f));if(r==="skip")return d(t("Put back"),"create");let u={title:t("Row {number}",{number:o}),text:t("The name becomes their username, which other players see."),yes:t("Save"),kind:"primary",fields:[T(t("Name"),"name",{value:s}),a?T(t("Email"),"email",{value:a,optional:!0}):l]},h=_(f=>m({name:f.text("name"),email:f.text("email")}));return[r==="rename"&&n!=="server"?d(t("It is theirs: invite"),"invite"):l,r==="invite"?d(t("Not theirs: new account"),"create"):l,v(t("Change"),()=>S(u,h),c(t("Change"))),d(t("Leave out"),"skip")]}var ur=1e3,pr=50;async function hr({params:e,signal:n}){if(!b())return ae(401);let o={import_id:e.id},s=await p("GET /v1/imports/{import_id}",o),{status:a,counts:r}=s;(a==="checking"||a==="running")&&Uo(ur).then(()=>n.aborted||M());let m=(Y,y)=>Y?L("GET /v1/imports/{import_id}/rows",{...o,plan:y}):null,c=a!=="running"&&r.rows===fr(r),d=r.rows>pr,[u,h,f,g,k]=await Promise.all([m(c&&r.problem>0&&(d||a==="done"),"problem"),m(c&&r.rename>0&&d,"rename"),m(c&&a!=="done",void 0),a==="done"?C("GET /v1/imports/{import_id}/cards",o):[],Qt()]),w=s.maker_id===b()?.id&&a!=="done",P=(Y,y)=>y&&i`<h2>${Y}</h2>
      ${x(y.items,E=>vs(s,E,w),"")} ${V(y)}`,R={running:()=>vr(s),done:()=>wr(s,g.length)};return{title:t("Import"),view:()=>i`
      <div class="narrow stack import">
        <header class="lines">
          <h1>${t("Import")}</h1>
          <p>
            <a href=${po(s)}><bdi>${s.name}</bdi></a>
          </p>
        </header>
        ${R[a]?.()??gr(s,c,w)}
        ${P(a==="done"?t("Not imported"):t("Rows that cannot be imported"),u)}
        ${P(t("Names that are taken"),h)} ${P(t("Every row"),f)}
        ${g.length?[i`<h2>${t("Sign-in cards")}</h2>`,lo(g,k)]:l}
      </div>
    `}}var fr=({create:e,invite:n,member:o,skip:s,problem:a})=>e+n+o+s+a;function ws({counts:e,kid_mode:n}){let o=[[n?t("New accounts, in kid mode"):t("New accounts"),e.create],[t("Of those, under another name"),e.rename],[t("Of those, told by mail"),e.by_mail],[t("Existing accounts, invited"),e.invite],[t("In already"),e.member],[t("Left out"),e.skip],[t("Rows with a problem, left out"),e.problem]];return Ae(o.filter(([,s])=>s))}function gr(e,n,o){let s=e.counts.create+e.counts.invite,a=e.status==="ready",r=G($("Import {count} person","Import {count} people",s),()=>p("POST /v1/imports/{import_id}/start",{import_id:e.id}),{kind:"primary",disabled:!a||!s}),m=t("Row {number} was read as the headings.",{number:e.heading_row??0});return B(t("Preview"),i`
      <p class="faint" role="status">
        ${a?t("Nothing has changed yet."):t("Checking the list…")}
        ${e.heading_row?m:""}
      </p>
      ${ws(e)}
      <div class="actions">
        ${o&&n?r:l} ${v(t("Discard"),()=>an(e))}
      </div>
    `)}function vr(e){let[n,o]=[e.counts.done,e.counts.create+e.counts.invite],s={title:t("Stop this import?"),text:t("The accounts made so far stay, but their cards are lost and they need new passwords."),yes:t("Stop")};return B(t("Importing"),i`
      <progress aria-label=${t("Importing")} max=${o} value=${n}></progress>
      <p>${t("{done} of {all} are done. It goes on if you leave this page.",{done:n,all:o})}</p>
      <div class="actions">${v(t("Stop"),()=>S(s,()=>an(e)))}</div>
    `)}function wr(e,n){let o={title:t("Forget the passwords?"),text:t("The cards go on working, but cannot be shown or printed again."),yes:t("Forget them")},s=i`
    <p>
      ${t("Print the cards and cut them out. They can be shown here until {time}.",{time:W(e.expires_at)})}
    </p>
    <div class="actions">
      ${Zt($("Print {count} card","Print {count} cards",n))}
      ${v(t("I have printed them"),()=>S(o,()=>an(e)))}
    </div>
  `,a=i`<div class="actions">${v(t("Done"),()=>an(e))}</div>`;return B(t("Imported"),[ws(e),n?s:a])}async function an(e){await p("DELETE /v1/imports/{import_id}",{import_id:e.id}),await N(po(e),{replace:!0})}var $r={group:e=>t("{by} invites you to this group.",e),ladder:e=>t("{by} invites you to this ladder.",e),server:e=>t("{by} invites you to play here.",e),tournament:e=>t("{by} invites you to this tournament.",e)};async function br({params:{code:e}}){let[n,{mail:o}]=await Promise.all([p("GET /v1/invitations/{invitation}",{invitation:e}).catch(yr),Vo(),Qo()]);if(n instanceof pe)return Ve(t("This link cannot be used"),n.message);let s={...n,code:e},a=!s.admits_newcomers;function r(){let m=a?t("I am new here"):t("I have an account"),c=v(m,()=>a=!a,{kind:"quiet"}),d=s.admits_newcomers?c:l;return se(a,a?Tr(s,d):kr(s,o,d))}return{title:t("An invitation"),tellsOfSigningOut:!0,view:()=>i`
      <div class="narrow slim stack">
        <h1><bdi>${s.name}</bdi></h1>
        <p>${$r[s.to]?.({by:s.invited_by})}</p>
        ${s.wards.length?B(t("Your children"),Sr(s)):l}
        <div class="card">
          ${s.for_children&&!s.joined?_r():l}
          ${b()?.guest===!1?xr(s):r()}
        </div>
      </div>
    `}}function yr(e){if(e instanceof pe&&[403,404,409].includes(e.status))return e;throw e}var _r=()=>i`<p class="note">
    ${t("This link is for a child's account. It switches kid mode on, and only this group's leaders or the host can switch it off. Go on only if you know them.")}
  </p>`;function kr(e,n,o){async function s(r){await zo({...ns(r),invitation:e.code}),await $s(e)}let a=i`
    ${b()?i`<p class="faint">${t("Your games come with you.")}</p>`:l}
    ${ao()} ${Yt("new")} ${e.for_children?l:os(n)}
  `;return O(a,t("Sign up and join"),s,{beside:o,isCheckedByServer:!0})}function Tr(e,n){async function o(m){await Ho(m.text("username"),m.exact("password"),{bringsGames:!0});try{let c=await p("GET /v1/invitations/{invitation}",{invitation:e.code});await(c.wards.length||c.for_children?M():fo(e))}catch(c){throw await M(),c}}let s=i`
    <p>${t("This link is for people who have an account. Only an admin can invite newcomers.")}</p>
    ${Zo()}
  `,a=[e.admits_newcomers?l:s,ao(),Yt("current")],r=e.for_children?t("Sign in"):t("Sign in and join");return O(a,r,o,{beside:n})}function xr(e){let n=b()?.username??"";if(e.joined)return i`
      <p>${t("You are in already, as {name}.",{name:n})}</p>
      <div class="actions">
        <a class="button primary" href=${bt(e)}>${t("Go on")}</a>
      </div>
    `;let o=i`<p>${t("You are signed in as {name}.",{name:n})}</p>`;if(!e.for_children){let a=e.wards.length?t("Join myself"):t("Join");return O(o,a,()=>fo(e))}let s=a=>fo(e,a.exact("password"));return O([o,Yt("current")],t("Put this account in kid mode"),s)}function Sr({code:e,wards:n}){async function o(a){let r={account_ids:a.all("account_ids")};await p("POST /v1/invitations/{invitation}/enrol",{invitation:e},r),ne(t("They are enrolled.")),a.clear()}let s=n.map(a=>A(a.username,"account_ids",{value:a.account_id}));return O(ts(t("Who should join?"),s),t("Enrol them"),_(o))}async function fo(e,n){let o={invitation:e.code};await p("POST /v1/invitations/{invitation}/accept",o,{password:n}),e.for_children&&await Lt(),await $s(e)}var $s=e=>N(bt(e),{replace:!0});var ue=e=>J(e.map(({username:n})=>`⁨${n}⁩`));function rn(e){let{players:n}=e,o=ue(n);return e.type==="announced"?t("{names} wrote to everyone:",{names:o}):{clocks_paused:t("An organiser paused the clocks of {names}.",{names:o}),clocks_resumed:t("An organiser resumed the clocks of {names}.",{names:o}),time_added:t("An organiser gave {time} more to {names}.",{names:o,time:Je(e.data.seconds??0)}),game_ended:t("An organiser ended the game of {names} on its scores.",{names:o}),player_forfeited:t("An organiser ruled that {names} forfeits a game.",{names:o}),player_substituted:t("{newcomer} took the place of {leaver}.",{leaver:ue(n.slice(0,1)),newcomer:ue(n.slice(1))}),table_reseated:t("An organiser had a table dealt again for {names}.",{names:o}),result_corrected:t("An organiser corrected the result of {names}.",{names:o})}[e.data.ruling]??t("An organiser made a ruling on {names}.",{names:o})}var Tt=1e3,[Or,Ir]=[2,50],mn={id:"",through:0,notices:[]};async function Ne(e){if(!e.organiser_id)return[];let{at:n,where:o}=ie(e),{id:s,through:a,notices:r}=mn.id===e.id?mn:{id:e.id,through:await Er(e),notices:[]},m=await C(`GET ${n}/feed`,{...o,after:String(a)},Tt),c=m.filter(d=>d.type==="announced"||d.type==="ruling_made");return mn={id:s,through:m.at(-1)?.seq??a,notices:[...c.reverse(),...r]},mn.notices}async function Er(e){if("last_feed_seq"in e)return Math.max(0,e.last_feed_seq-Tt);let n=async a=>{let r={ladder_id:e.id,after:String(a),limit:1};return(await p("GET /v1/ladders/{ladder_id}/feed",r)).items.length>0},[o,s]=[0,Tt];for(;await n(s);)[o,s]=[s,2*s];for(;s-o>Tt/2;){let a=(o+s)/2;await n(a)?o=a:s=a}return Math.max(0,s-Tt)}function mt(e){let n=e.find(({type:a})=>a==="announced"),o=e.filter((a,r)=>r<Or||a===n),s=e.filter(a=>!o.includes(a)).slice(0,Ir);return i`
    ${o.length?x(o,go,""):l}
    ${s.length?i`<details>
            <summary>${t("Earlier messages and rulings")}</summary>
            ${x(s,go,"")}
          </details>`:l}
  `}function bs(e){let n=e.find(({type:o})=>o==="announced");return n?x([n],go,""):l}var go=e=>i`
  <div class="row">
    <span class="lines">
      <small>${Qe(e.at)} · ${rn(e)}</small>
      <span
        class="said"
        dir="auto"
        .textContent=${e.type==="announced"?e.data.text:e.data.reason}
      ></span>
    </span>
  </div>
`;function cn(e){let{at:n,where:o}=ie(e),s=_(async r=>{let m=r.text("text").replaceAll(`\r
`,`
`);await p(`POST ${n}/announcements`,o,{text:m}),r.clear(),ne(t("Your message is sent."))}),a=Xe(t("It goes to every member's inbox, and anyone can read it"),"text","");return O(a,t("Send to all"),s,{button:""})}var vo=e=>e.holds.map(n=>i`<p class="note"><span>${Pr(n,e)}</span></p>`);function Pr({reason:e,until:n},{season:o,table_size:s,member_count:a,you:r}){let m={when:n?W(n):"",number:o?.number??0};switch(e){case"ladder_paused":return t("The organiser has paused this ladder. Nobody is paired or challenged until it resumes.");case"season_quiet":return t("Season {number} is nearly over, so no new game starts until it closes on {when}.",m);case"season_closing":return t("Season {number} is closing. Its last games are being scored.",m);case"too_few_members":return $("A game needs {count} more member.","A game needs {count} more members.",s-a);case"you_are_paused":return t("You are paused, by your choice or after a forfeit or a suspension, and get no new games until you come back.");case"on_vacation":return ye("You are on <link>vacation</link>, so you get no new game until {when}.",{...m,link:c=>i`<a href="/settings/vacation">${c}</a>`});case"resting":return t("You resigned too many games before your opponent had moved, so you get no new one until {when}.",m);case"enough_games":return $("You are playing {count} game, and asked for no more at once.","You are playing {count} games, and asked for no more at once.",r?.running_games??0);default:return t("No new game starts for now.")}}var ys=(e,n)=>i`
  <section class="card" aria-label=${t("Your membership")}>
    ${e.you&&st(e.you)?Nr(e,e.you,n):[Ar(e),vo(e)]}
  </section>
`;function Ar(e){let{id:n,you:o,access:s}=e,a=o?.status==="invited",r=s==="open"&&o?.status!=="removed";if(!a&&!r&&!fe(e))return Rr(e);let m={ladder_id:n},c=()=>p("POST /v1/ladders/{ladder_id}/join",m,{}),d=()=>p("POST /v1/ladders/{ladder_id}/leave",{...m,if_status:"invited"});return b()?.guest??!0?i`
      <p>${t("Ladders are for players with an account.")}</p>
      <div class="actions">
        <a class="button primary" href=${de("/sign-up")}>${t("Sign up to join")}</a>
        <a class="button" href=${de("/sign-in")}>${t("Sign in")}</a>
      </div>
    `:i`
    <p>${a?t("You are invited to this ladder."):t("You are not in this ladder.")}</p>
    <div class="actions">
      ${G(t("Join the ladder"),c,{kind:"primary"})}
      ${a?G(t("Decline"),d):l}
    </div>
  `}function Rr({organiser_username:e,you:n}){let o=b(),s=e?i`<a href=${Te(e)}><bdi>${e}</bdi></a>`:t("the organiser");if(o&&!o.guest){let a=i`<b><bdi>${o.username}</bdi></b>`;return i`<p>
      ${n?.status==="removed"?t("The organiser has removed you from this ladder."):l}
      ${ye("You need an invitation to join. Ask {organiser} to invite your username, {username}. The invitation will show here and in your inbox.",{organiser:s,username:a})}
    </p>`}return i`
    <p>
      ${ye("You need an invitation to join, and an account alone does not let you in. Sign up for a username, and then ask {organiser} to invite it. If you are invited already, sign in.",{organiser:s})}
    </p>
    <div class="actions">
      <a class="button" href=${de("/sign-up")}>${t("Sign up")}</a>
      <a class="button" href=${de("/sign-in")}>${t("Sign in")}</a>
    </div>
  `}function Nr(e,n,o){let{id:s,format:a,holds:r}=e,m={ladder_id:s,if_status:n.status},c=g=>p("POST /v1/ladders/{ladder_id}/join",m,g),d=n.status==="paused",u=T(t("Games at once"),"max_games",{type:"number",value:n.max_games,min:1,max:$t}),h=_(g=>c({max_games:g.number("max_games")})),f=i`<b>${n.rating}</b>`;return i`
    <p>
      ${n.provisional?ye("Your rating is {rating}, a guess until you have played ten games.",{rating:f}):ye("Your rating is {rating}.",{rating:f})}
      ${r.length?l:Br(a,o)}
    </p>
    ${vo(e)}
    ${a==="rated"&&!d?O(u,t("Set"),h,{kind:"inline",button:""}):l}
    <div class="actions">
      ${d?G(t("Come back"),()=>c({}),{kind:"primary"}):Cr(e)}
      ${Mr(e)}
    </div>
  `}function Br(e,n){return e==="rated"?t("You get a game as soon as there is a new opponent, which can take until another game ends."):n?t("You are in first place, so the challenges come to you."):t("Challenge a member above you to climb.")}function Cr({id:e,format:n}){let o=_(()=>p("POST /v1/ladders/{ladder_id}/pause",{ladder_id:e})),s={title:t("Pause, and give up a place?"),text:t("You change places at once with the next active member below you, and again each week that you stay paused. Coming back does not undo that. Nobody can challenge you meanwhile, and your running games go on."),yes:t("Pause")};return v(t("Pause"),n==="rated"?o:()=>S(s,o))}function Mr(e){let n=_(()=>p("POST /v1/ladders/{ladder_id}/leave",{ladder_id:e.id})),o=[t("Your running games go on, and your rating is kept."),e.format!=="rated"&&t("If you return, you start last."),e.access!=="open"&&!fe(e)&&t("You will need a new invitation to return.")],s={title:t("Leave this ladder?"),text:o.filter(Boolean).join(" "),yes:t("Leave")};return v(t("Leave"),()=>S(s,n),{kind:"quiet"})}var Gr=2e3,wo=({holds:e})=>e.some(({reason:n})=>n==="season_closing");function ln(e,n){wo(e)&&setTimeout(()=>n.aborted||M(),Gr)}var $o=({number:e})=>t("Season {number}",{number:e}),Lr=({min_games:e})=>e?$("A final place takes {count} game in the season.","A final place takes {count} games in the season.",e):t("Every member gets a final place.");function bo(e,n){let{number:o,status:s,started_at:a,closes_at:r}=n,m=s==="closed"?t("It ran from {start} to {end}.",{start:K(a),end:K(r)}):wo(e)?t("Season {number} is closing.",{number:o}):t("Season {number} closes on {when}.",{number:o,when:W(r)});return i`<p class="faint">${m} ${Lr(n)}</p>`}function yo(e,{number:n}){let o={ladder_id:e.id,season:n},s=()=>tt(He("GET /v1/ladders/{ladder_id}/seasons/{season}/standings.csv",o),`season-${n}.csv`),a=t("Final table of season {number} (CSV)",{number:n});return fe(e)?v(t("CSV"),s,{kind:"small",icon:"download",label:a}):l}function _s({id:e},n,o){let s=a=>i`<a
      href="/ladders/${e}${a?`?season=${a.number}`:""}"
      aria-current=${a===o?"page":l}
      >${a?$o(a):t("Now")}</a
    >`;return n.length?i`<nav class="tabs" aria-label=${t("Seasons")}>${[void 0,...n].map(s)}</nav>`:l}function ks(e,n){let{season:o}=e,s=n.filter(({status:r})=>r==="closed"),a=r=>i`
    <div class="row">
      <a class="lines" href="/ladders/${e.id}?season=${r.number}">
        ${j(t("Season {number}: final table",{number:r.number}),t("Closed on {date}",{date:K(r.closes_at)}))}
      </a>
      ${yo(e,r)}
    </div>
  `;return!o&&!s.length?l:i`
    <section class="card" aria-label=${t("Seasons")}>
      <h2>${t("Seasons")}</h2>
      ${o?bo(e,o):i`<p class="faint">${t("No season is running.")}</p>`}
      ${o&&!wo(e)?i`<div class="actions">${Fr(e,o)}</div>`:l}
      ${s.length?x(s,a,""):l}
    </section>
  `}function Fr({id:e,seasons:n},{number:o}){let s={title:t("Close season {number} now?",{number:o}),text:[t("Its running games end on their scores as they stand, or are dropped if nobody has moved. The final table is kept."),n?t("The next season begins at once, with the same ratings and places."):t("No other season follows.")].join(" "),yes:t("Close the season")},a=()=>p("POST /v1/ladders/{ladder_id}/seasons/{season}/close",{ladder_id:e,season:o});return v(t("Close the season"),()=>S(s,_(a)))}var dn=(e,n)=>x(e,o=>i`
      <div class="row">
        <a class="lines" href="/games/${o.game_id}">
          ${o.players.toSorted((s,a)=>s.rank-a.rank).map(s=>Wr(s,o))}
          <small>${[Qe(o.finished_at),Dr(o)].filter(Boolean).join(" · ")}</small>
        </a>
        ${o.annulled?l:n?.(o)}
      </div>
    `,t("No game has finished yet."));function Dr({annulled:e,annulled_reason:n,correction_reason:o,reason:s}){return e?t("Annulled: {reason}",{reason:n??""}):o?t("Corrected: {reason}",{reason:o}):s==="cancelled"?t("Cancelled, so only leaving counts"):""}function Wr({rank:e,username:n,status:o,rating_before:s,rating_after:a},{annulled:r,reason:m}){let c=a===null||s===null?null:a-s;return i`<span>
    ${r||m==="cancelled"?"":ee(e)}
    <b><bdi>${n}</bdi></b> ${es({status:o})}
    ${c===null?l:_o(c)}
  </span>`}var _o=e=>i`<span class=${e<0?"lost":"gained"}
    >${e<0?"−":"+"}${Math.abs(e)}</span
  >`;var Yr={already_playing:t("playing you"),rematch_too_soon:t("played you lately"),too_many_incoming:t("busy defending"),too_many_outgoing:t("finish a challenge first")};function un(e,n,o=s=>qr(e,s)){if(!n.length)return i`<p class="empty">${t("Nobody has joined yet.")}</p>`;let s=a=>i`
    <tr class=${a.account_id===b()?.id?"mine":l}>
      <td class="number">${a.position??"–"}</td>
      <th scope="row">
        <span class="member">
          <span>
            <a href=${jo(e.id,a.username)}><bdi>${a.username}</bdi></a>
            <small>${jr(a)}</small>
          </span>
          ${o(a)}
        </span>
      </th>
      <td class="number"><b>${ot(a)}</b></td>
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
        ${Ct(n,a=>a.account_id,s)}
      </tbody>
    </table>
    ${n.some(a=>a.provisional)?i`<small>${t("A ? marks a rating that is still a guess, until ten games are played.")}</small>`:l}
  `}function jr(e){return"status"in e?[e.account_id===b()?.id&&t("you"),e.bot_account&&t("a program"),e.status==="paused"&&t("paused"),e.away_until&&t("away until {date}",{date:K(e.away_until)}),Yr[e.why_not?.code??""]].filter(Boolean).join(", "):e.position===null?t("too few games"):""}function qr({id:e,clock:n,allow_vacation:o},s){if(!("can_challenge"in s&&s.can_challenge))return l;let{username:a}=s,r=async()=>{let u=await p("POST /v1/ladders/{ladder_id}/challenges",{ladder_id:e},{username:a});await N(`/games/${u.id}`)},c=s.away_until&&o&&n.bank_seconds>=I?t("They are on vacation, so their clock stands still until they are back."):"",d={title:t("Challenge {username}?",{username:a}),text:[t("The game starts at once, and counts for your place and rating. Each player has {clock}.",{clock:Ze(n)}),c].join(" "),yes:t("Challenge"),kind:"primary"};return v(t("Challenge"),()=>S(d,r),{kind:"small primary",label:t("Challenge {username}",{username:a})})}async function Ur({params:e,query:n,signal:o}){let s={ladder_id:e.id},a=Number(n.get("season")),r=await p("GET /v1/ladders/{ladder_id}",s),m=st(r.you)&&!n.has("top")?r.you?.username:void 0,[c,d,u,h,f,g,k]=await Promise.all([Z(),a?L("GET /v1/ladders/{ladder_id}/seasons/{season}/standings",{...s,season:a}):L("GET /v1/ladders/{ladder_id}/standings",{...s,around:m}),L("GET /v1/ladders/{ladder_id}/results",{...s,limit:8}),L("GET /v1/games",{...s,status:"running",limit:6}),r.you?C("GET /v1/games",{...s,status:"running",mine:!0}):[],C("GET /v1/ladders/{ladder_id}/seasons",s),Ne(r)]);ze.whenAnyComes(M,o),xe(o),ln(r,o);let w=`/ladders/${r.id}`,P=g.filter(({status:$e})=>$e==="closed"),R=P.find(({number:$e})=>$e===a),Y=R??r.season,y=()=>h.items.filter(({you:$e})=>$e===null),E=!a&&d.items.some(({position:$e,account_id:ft})=>$e===1&&ft===b()?.id),te=(d.items[0]?.position??1)>1;return{title:r.name,view:()=>i`
      <header class="heading">
        <div>
          <h1><bdi>${r.name}</bdi></h1>
          <p class="faint">${zt(r,c)}</p>
        </div>
        ${nt(r)?i`<a class="button" href="${w}/organise"
                >${z("settings")}${t("Organise")}</a
              >`:l}
      </header>
      ${r.description?i`<p class="said" dir="auto" .textContent=${r.description}></p>`:l}
      <div class="columns">
        <div class="stack">
          ${R?l:Hr(r,E,f,c)}
          ${k.length&&!R?i`<section class="stack" aria-label=${t("From the organisers")}>
                  <h2>${t("From the organisers")}</h2>
                  ${mt(k)}
                </section>`:l}
          ${_s(r,P,R)}
          <div class="heading">
            <h2>
              ${a?t("Season {number}: final table",{number:a}):t("Standings")}
            </h2>
            ${R?yo(r,R):l}
          </div>
          ${Y?bo(r,Y):l}
          ${te&&!a?i`<a href="${w}?top">${t("Show from the top")}</a>`:l}
          ${un(r,d.items)} ${V(d)}
        </div>
        <div class="stack">
          ${y().length?i`<h2>${t("In play")}</h2>
                  ${ro(y(),c,"")}${V(h)}`:l}
          <h2>${t("Results")}</h2>
          ${dn(u.items)} ${V(u)}
          <details class="card">
            <summary>${t("How this ladder works")}</summary>
            ${zr(r,c)}
          </details>
        </div>
      </div>
    `}}var Hr=(e,n,o,s)=>i`
  ${e.archived_at?i`<p class="note">${t("This ladder was archived on {date}. No more games start.",{date:K(e.archived_at)})}</p>`:ys(e,n)}
  ${o.length?i`<h2>${t("My games")}</h2>
          ${ro(o,s,"")}`:l}
`;function zr(e,n){let{season:o,organiser_username:s}=e,a=n.find(({key:r})=>r===e.title);return i`
    <p>
      ${e.format==="rated"?t("The server pairs members of about the same rating, and waits for a new opponent if one may come."):$("Challenge the member above you. Win, and you move above them.","Challenge one of the {count} members above you. Win, and you move above them.",e.reach)}
      ${t("A rating starts at 1000, and has a ? for the first ten games. Running out of time forfeits the game, and leaving one always costs points.")}
    </p>
    ${Ae([...s?[[t("Organiser"),i`<a href=${Te(s)}><bdi>${s}</bdi></a>`]]:[],...e.co_organisers.length?[[t("Co-organisers"),J(e.co_organisers.map(({username:r})=>r))]]:[],...o?[[$o(o),t("Closes on {date}",{date:K(o.closes_at)})]]:[],[t("Clock"),Ze(e.clock)],[t("Vacation stops clocks"),e.allow_vacation?t("Yes"):t("No")],[t("Take-backs"),e.allow_take_backs?t("If the others agree"):t("No")],...a?Ft(a,e.options):[]])}
  `}var Ts=100,Vr=250,pn="",xs=0;async function Jr({query:e,isReload:n}){let o=(e.get("search")??"").slice(0,Ts);n||(pn=o);let s={order:"active",search:o||void 0},[a,r,m]=await Promise.all([Z(),L("GET /v1/ladders",s),b()?C("GET /v1/ladders",{...s,mine:!0}):[]]),c=h=>i`
    <a class="row" href="/ladders/${h.id}">
      ${Wt(h.title,"thumbnail")}
      ${j(i`<bdi>${h.name}</bdi>`,`${zt(h,a)} · ${Qr(h)}`)}
      ${Zr(h)}
    </a>
  `,d=()=>r.items.filter(({id:h})=>!m.some(f=>f.id===h)),u=!!o&&!m.length&&!r.items.length;return{title:t("Ladders"),view:()=>i`
      <header class="heading">
        <h1>${t("Ladders")}</h1>
        <a class="button primary" href="/ladders/new">${z("plus")}${t("New ladder")}</a>
      </header>
      <p class="faint">${t("A ladder finds you opponents, and keeps a rating of how you do.")}</p>
      <div role="search">
        <input
          type="search"
          aria-label=${t("Search by name")}
          placeholder=${t("Search by name")}
          maxlength=${Ts}
          .value=${Bt(pn)}
          @input=${Kr}
        />
        <div role="status">
          ${u?i`<p class="empty">${t("No ladder has “{search}” in its name.",{search:o})}</p>`:l}
        </div>
      </div>
      ${m.length?i`<h2>${t("Mine")}</h2>
              ${x(m,c,"")}`:l}
      ${m.length&&d().length?i`<h2>${t("Others")}</h2>`:l}
      ${d().length?x(d(),c,""):l} ${V(r)}
    `}}function Kr({target:e}){pn=e.value,clearTimeout(xs),xs=setTimeout(()=>{if(!e.isConnected)return;let n=pn.trim();history.replaceState(history.state,"",n?`?${new URLSearchParams({search:n})}`:location.pathname),M()},Vr)}function Qr({last_game_on:e}){if(!e)return t("no games yet");let n=Math.floor(-Ke(e)/I);return n<2?t("new games lately"):$("no new game for {count} day","no new game for {count} days",n)}function Zr(e){let{you:n}=e;return n?.status==="invited"?i`<span class="pill bright">${t("Invited")}</span>`:n&&st(n)?i`<b>${ot(n)}</b>`:fe(e)?i`<span class="pill">${t("Organiser")}</span>`:l}var Xr=1e3,me={width:420,height:220,left:40,right:12,top:12,bottom:26},ei=60,ti=50;async function ni({params:{id:e,username:n}}){let[o,s]=await Promise.all([p("GET /v1/ladders/{ladder_id}",{ladder_id:e}),C("GET /v1/ladders/{ladder_id}/members/{username}/ratings",{ladder_id:e,username:n},1e3)]),a=[Xr,...s.map(c=>c.rating)],r=s.map((c,d)=>({...c,change:c.rating-a[d]})),m=c=>i`
    <a class="row" href="/games/${c.game_id}">
      ${j(t("{place} place",{place:ee(c.rank)}),K(c.at))}
      ${_o(c.change)}<b>${ot(c)}</b>
    </a>
  `;return{title:t("{username} in {ladder}",{username:n,ladder:o.name}),view:()=>i`
      <div class="narrow stack">
        <header class="heading">
          <div>
            <h1><bdi>${n}</bdi></h1>
            <p class="faint">
              ${ye("in {ladder}",{ladder:i`<a href="/ladders/${e}"><bdi>${o.name}</bdi></a>`})}
            </p>
          </div>
          <a class="button" href=${Te(n)}>${t("Profile")}</a>
        </header>
        ${s.length?i`<div class="card">${oi(a)}</div>`:l}
        ${x(r.slice(-ti).toReversed(),m,t("No rated game yet. The chart starts with the first."))}
      </div>
    `}}function oi(e){let n=e.length-1,[o,s]=[Math.min(...e),Math.max(...e)],a=[10,25,50,100,250].find(w=>s-o<=4*w)??500,[r,m]=[Math.floor(o/a)*a,(Math.floor(s/a)+1)*a],[c,d]=[me.height-me.bottom,me.width-me.right],u=w=>me.left+w/n*(d-me.left),h=w=>c-(w-r)/(m-r)*(c-me.top),f=Array.from({length:(m-r)/a+1},(w,P)=>r+P*a),g=e.map((w,P)=>`${u(P)},${h(w)}`).join(" "),k=$("Rating over {count} game: from {first} to {last}, and at best {best}.","Rating over {count} games: from {first} to {last}, and at best {best}.",n,{first:String(e[0]),last:String(e[n]),best:String(s)});return i`
    <svg
      class="chart"
      viewBox="0 0 ${me.width} ${me.height}"
      role="img"
      aria-label=${k}
    >
      ${f.map(w=>oo`
          <path class="level" d="M${me.left} ${h(w)}H${d}" />
          <text x=${me.left-6} y=${h(w)+4} text-anchor="end">${w}</text>
        `)}
      <polygon points="${me.left},${c} ${g} ${d},${c}" />
      <polyline points=${g} />
      ${n>ei?null:e.map((w,P)=>oo`<circle cx=${u(P)} cy=${h(w)} r="3.5" />`)}
      <text x=${me.left} y=${me.height-6}>${t("Joined")}</text>
      <text x=${d} y=${me.height-6} text-anchor="end">
        ${$("After {count} game","After {count} games",n)}
      </text>
    </svg>
  `}function hn(e){let{at:n,where:o}=ie(e),s=_(async m=>{let c=m.text("username");await p(`PUT ${n}/co-organisers/{username}`,{...o,username:c}),m.clear()}),a=m=>i`
    <div class="row">
      ${j(i`<bdi>${m.username}</bdi>`,t("Co-organiser"))} ${si(e,m)}
    </div>
  `,r=T(t("Name a co-organiser"),"username");return i`
    <p class="faint">
      ${t("A co-organiser can do all that {organiser} can, except name others, hand it over or take it down.",{organiser:e.organiser_username??""})}
    </p>
    ${e.co_organisers.length?x(e.co_organisers,a,""):l}
    ${Me(e)?O(r,t("Appoint"),s,{kind:"inline",button:""}):l}
  `}function si(e,{account_id:n,username:o}){let{at:s,where:a}=ie(e),r=()=>p(`DELETE ${s}/co-organisers/{username}`,{...a,username:o});if(n===b()?.id){let c={title:t("Step down as a co-organiser?"),text:t("Your webhooks for it are deleted. Only the organiser can name you again."),yes:t("Step down")},d=()=>r().then(()=>N(he(e)));return v(t("Step down"),()=>S(c,d),{kind:"small"})}if(!Me(e))return l;let m={title:t("Drop {username} as a co-organiser?",{username:o}),text:t("Their webhooks for it are deleted. If they play in it, they go on playing."),yes:t("Drop")};return v(t("Drop"),()=>S(m,_(r)),{kind:"small quiet",label:t("Drop {username}",{username:o})})}function fn(e){let{at:n,where:o}=ie(e),s={title:re(e)?t("Hand the ladder over?"):t("Hand the tournament over?"),text:t("A member or a co-organiser becomes the organiser. The old organiser no longer runs it, and their webhooks for it are deleted."),yes:t("Hand over"),fields:T(t("To this member"),"username")},a=async r=>{await p(`POST ${n}/organiser`,o,{username:r.text("username")}),await N(he(e))};return v(t("Hand over"),()=>S(s,a))}var ai=1e3,xt=null,ri=({starts_at:e})=>e!==null&&Ke(e)<=0;function Ss(e,n){e?.starts_at&&setTimeout(()=>n.aborted||M(),ai)}function gn(e,n,o=!1,s){let{at:a,where:r}=ie(e),{revision:m,byes:c}=n,d=[...n.tables.map(({usernames:y})=>y),c],u=xt?.revision===m?xt:null,h=({table:y})=>y===n.tables.length,f=!re(e),g=y=>{let E=structuredClone(d);return y(E),xt=null,p(`PUT ${a}/next-round`,r,{revision:m,tables:E.slice(0,-1)})},k=_((y,E)=>g(te=>{te[y.table][y.seat]=d[E.table][E.seat],te[E.table][E.seat]=d[y.table][y.seat]})),w=({table:y,seat:E})=>g(te=>te[y].unshift(...te[y].splice(E,1)));function P(y){let E=u?.table===y.table&&u.seat===y.seat,te=()=>u&&!E?k(u,y):xt=E?null:{...y,revision:m},$e=f&&y.seat===0&&!h(y),ft=i`<bdi>${d[y.table][y.seat]}</bdi>
      ${$e?i`<small>${t("moves first")}</small>`:l}`,Wo=o&&(h(y)||(u??y).table!==y.table);return v(ft,te,{kind:"chip",pressed:E,disabled:Wo})}function R(y,E){if(!y.length)return l;let te=h({table:E,seat:0})?t("No opponent"):t("Table {number}",{number:E+1}),$e=n.tables[E]&&s?.(n.tables[E]),ft=u?.table===E;return i`
      <div class="proposed" role="group" aria-label=${te}>
        <h3>${te} ${$e?i`<small>${$e}</small>`:l}</h3>
        <div class="chips">${y.map((Wo,Wa)=>P({table:E,seat:Wa}))}</div>
        ${ft?Y(u):l}
      </div>
    `}function Y(y){let E=d[y.table][y.seat],te=f&&y.seat>0&&!h(y);return i`<div class="note compact choosing">
      <span role="status">${t("Tap a player to swap with {username}.",{username:E})}</span>
      ${te?G(t("Move first"),()=>w(y),{kind:"small"}):l}
      ${Jo("x",t("Never mind"),()=>xt=null)}
    </div>`}return ri(n)?i`<p role="status">${t("The games are being dealt…")}</p>`:i`
    <p>${ii(n)}</p>
    <div class="actions">${se(m,mi(e,n))}</div>
    <p class="faint">
      ${o?t("A round robin keeps to its schedule, so only the order at a table can change. Tap a player to move them."):t("Only organisers see these. Tap two players to swap them.")}
    </p>
    ${d.map(R)}
  `}var ii=({starts_at:e})=>e?t("They start by themselves on {when} ({left}).",{when:W(e),left:Pe(e)}):t("They wait for an organiser to start them.");function mi(e,{revision:n,tables:o}){let{at:s,where:a}=ie(e),r={title:t("Start these games?"),text:$("{count} table is dealt, its players are told, and its clocks start.","{count} tables are dealt, their players are told, and their clocks start.",o.length),yes:t("Start"),kind:"primary"},m=_(()=>p(`POST ${s}/next-round/start`,a,{revision:n}));return v(t("Start now"),()=>S(r,m),{kind:"primary",icon:"play"})}var Os={kind:"inline",button:""};function vn(e,n,o){let{at:s,where:a}=ie(e),r=_(async w=>{await p(`POST ${s}/invitations`,a,{username:w.text("username")}),w.clear()}),m=_(w=>p(`POST ${s}/bots`,a,{level:w.text("level")})),c=w=>p(`DELETE ${s}/members/{username}`,{...a,username:w,if_status:"invited"}),d=({username:w})=>i`
    <div class="row">
      ${j(i`<bdi>${w}</bdi>`,t("Invited"))}
      ${G(t("Withdraw"),()=>c(w),{kind:"small",label:t("Withdraw the invitation of {username}",{username:w})})}
    </div>
  `,[u,h,f]=re(e)?[t("The ladder's link"),t("The link shows the ladder, but lets nobody in. Invite by username, or make an invitation link."),t("A house bot, for when nobody else waits")]:[t("The tournament's link"),t("The link shows the tournament, but lets nobody in. Invite by username, or make an invitation link."),t("A house bot, to fill a table")],g=n.bot_levels.map(w=>q(w,Xo(w))),k=re(e)||e.takes_entries;return i`
    ${et(u,location.origin+he(e))}
    ${e.access==="open"?l:i`<small>${h}</small>`}
    ${O(T(t("Invite a player"),"username"),t("Invite"),r,Os)}
    ${o.length?x(o,d,""):l}
    ${k?O(Q(f,"level",g,{value:"normal"}),t("Add bot"),m,Os):l}
  `}var ci=30*I;function Se(e,n){let o=[e.fields,T(t("Reason, which everyone sees"),"reason")],s=async a=>{await n(a.text("reason"),a),ne(t("The ruling is made, and its players are told."))};S({...e,fields:o},_(s))}var Fe=(e,n,o,s=t("Choose…"))=>Q(e,n,[q("",s),...o.map(a=>q(a,a))]);function ct(e,n){if(e.text(n))return e.text(n);throw new pe({status:422,faults:{[n]:{code:"nobody_chosen"}}})}function St({competition:e,game_id:n}){let{at:o,where:s}=ie(e);return{at:o,where:{...s,game_id:n}}}function ko(e,n){let{at:o,where:s}=St(e),a=n?{title:t("{game}: pause the clocks?",{game:e.name}),text:re(e.competition)?t("Nobody's time runs until you resume them. The players can still take turns, and a season's close does not move."):t("Nobody's time runs until you resume them. The players can still take turns, and the round's deadline does not move."),yes:t("Pause clocks")}:{title:t("{game}: resume the clocks?",{game:e.name}),text:t("Each clock runs on from where it stopped."),yes:t("Resume clocks")},r=m=>p(`POST ${o}/games/{game_id}/clocks`,s,{paused:n,reason:m});return v(a.yes,()=>Se({...a,kind:"primary"},r))}function Is(e){let{at:n,where:o}=St(e),a={value:e.competition.clock.bank_seconds>=I?I:5*F,min:1,max:ci},r={title:t("{game}: add time?",{game:e.name}),text:t("It is added to what is left on the clock, and cannot be taken away again."),yes:t("Add time"),kind:"primary",fields:[Fe(t("For whom"),"username",e.people,t("Every player")),oe(t("Time to add"),"seconds",{...a,units:[F,U,I]})]};return v(r.yes,()=>Se(r,(m,c)=>p(`POST ${n}/games/{game_id}/time`,o,{reason:m,seconds:c.seconds("seconds")??0,username:c.text("username")||void 0})))}function Es(e){let{at:n,where:o}=St(e),s=[t("The game ends now, and its players are placed by their scores as they stand."),re(e.competition)&&t("If nobody has moved, it is dropped instead."),t("It cannot be played on, but you can correct the places.")],a={title:t("{game}: end it on its scores?",{game:e.name}),text:s.filter(Boolean).join(" "),yes:t("End the game")},r=m=>p(`POST ${n}/games/{game_id}/end`,o,{reason:m});return v(t("End on scores"),()=>Se(a,r))}function Ps(e){let{at:n,where:o}=St(e),s=[t("They rank below everyone who stays. If others play on, a bot takes their seat."),re(e.competition)?t("They are paused in the ladder until they come back."):t("If they have made no move, they are also withdrawn from the tournament.")],a={title:t("{game}: have a player forfeit?",{game:e.name}),text:s.join(" "),yes:t("Forfeit"),fields:Fe(t("Who forfeits"),"username",e.people)};return v(a.yes,()=>Se(a,(r,m)=>p(`POST ${n}/games/{game_id}/forfeit`,o,{reason:r,username:ct(m,"username")})))}function wn(e,n=[],o=!1){let{at:s,where:a}=St(e),r=[t("Those ticked start a new game, and this one counts for nothing."),!re(e.competition)&&t("The others are withdrawn, unless you reseat them in this round."),o&&t("It gets deals of its own.")],m=d=>A(d,"usernames",{value:d,on:e.seated.includes(d)}),c={title:t("{game}: deal it again?",{game:e.name}),text:r.filter(Boolean).join(" "),yes:t("Deal again"),fields:i`<fieldset>
      <legend>${t("Who plays")}</legend>
      ${[...e.seated,...n].map(m)}
    </fieldset>`};return v(t("Reseat"),()=>Se(c,(d,u)=>{let h=u.all("usernames");if(h.length<2)throw new pe({status:422,detail:t("Tick at least two players.")});return p(`POST ${s}/games/{game_id}/reseat`,a,{reason:d,usernames:h})}))}function Ot(e,n,o,s="small"){let{at:a,where:r}=ie(e),m=o.map((h,f)=>q(String(f+1),ee(f+1))),c=({username:h,rank:f})=>Q(h,`ranks.${h}`,m,{value:String(f)}),d={title:t("Correct this result?"),text:re(e)?t("Ratings and places are worked out again. Players can share a place."):t("Points and standings are worked out again. Players can share a place. It is refused if other players would have gone on to games that have begun."),yes:t("Correct"),kind:"primary",fields:i`<div class="pair places">${o.map(c)}</div>`},u=(h,f)=>{let g=Object.fromEntries(o.map(({username:k})=>[k,f.number(`ranks.${k}`)]));return p(`POST ${a}/results/{game_id}/correct`,{...r,game_id:n},{reason:h,ranks:g})};return v(t("Correct"),()=>Se(d,u),{kind:s})}var li=t("Each player's time, which runs only on their turn. Whoever runs out forfeits the game, and is paused in the ladder."),Ie=e=>[T(t("Name"),"name",{value:e?.name}),Xe(t("Description (optional)"),"description",e?.description??"")],Oe=e=>({name:e.text("name"),description:e.text("description").replaceAll(`\r
`,`
`)}),bn=e=>i`
  ${Ut(e?.clock,li)} ${di(e)}
  ${A(t("By invitation only"),"invitation",{on:e?.access==="invitation"})}
  ${A(t("Vacation stops the clocks"),"allow_vacation",{on:e?.allow_vacation??!0,hint:t("On a clock of a day or more, it is also spent to save a player who runs out of time.")})}
  ${A(t("Allow take-backs"),"allow_take_backs",{on:e?.allow_take_backs,hint:t("A player may take back a turn that revealed nothing, if the others agree.")})}
  ${A(t("Players' own programs may join"),"allow_bots",{on:e?.allow_bots,hint:e?.allow_bots?t("Unticking this removes those that have joined."):""})}
`,yn=e=>({clock:Ht(e),access:e.isOn("invitation")?"invitation":"open",allow_vacation:e.isOn("allow_vacation"),allow_take_backs:e.isOn("allow_take_backs"),allow_bots:e.isOn("allow_bots")});function di(e){let{season:n,seasons:o}=e??{},s=n?t("Season {number} keeps its rules, and closes on {date}. These are for the next. Leave the length empty for no more seasons.",{number:n.number,date:K(n.closes_at)}):t("Leave it empty for no seasons. No game starts in a season's last sixth.");return[oe(t("Length of a season"),"seasons.length_seconds",{value:o?.length_seconds,units:[I,U],min:F,max:1100*I,optional:!0,hint:s}),$n(t("Games for a final place"),"seasons.min_games",o?.min_games??3,0,1e3)]}function _n(e){let n=e.seconds("seasons.length_seconds");return n?{length_seconds:n,min_games:e.number("seasons.min_games")}:null}function As(e){return e.format==="rated"?[oe(t("Wait for a better pairing"),"pairing_wait_seconds",{value:e.pairing_wait_seconds,units:[F,1,U,I],min:0,max:30*I,hint:t("How long members wait before a mismatch will do. With 0, a rematch can start at once.")}),A(t("Review pairings"),"review_pairings",{on:e.review_pairings,hint:t("New games wait on this page until an organiser starts them.")})]:[$n(t("Members above that can be challenged"),"reach",e.reach,1,100),$n(t("Games at once as the challenger"),"max_outgoing",e.max_outgoing,1,$t),$n(t("Games at once as the defender"),"max_incoming",e.max_incoming,1,$t),oe(t("Wait before a pair can play again"),"rematch_wait_seconds",{value:e.rematch_wait_seconds,units:[I,U],min:0,max:90*I})]}var Rs=(e,{format:n})=>n==="rated"?{pairing_wait_seconds:e.seconds("pairing_wait_seconds")??0,review_pairings:e.isOn("review_pairings")}:{reach:e.number("reach"),max_outgoing:e.number("max_outgoing"),max_incoming:e.number("max_incoming"),rematch_wait_seconds:e.seconds("rematch_wait_seconds")??0},$n=(e,n,o,s,a)=>T(e,n,{type:"number",value:o,min:s,max:a});var ui=["options","clock","allow_vacation","allow_take_backs"];function Tn(e,n){if(e.archived_at){let s=a=>Ns(e,kn(Oe(a),e));return O(Ie(e),t("Save settings"),s)}let o=i`
    ${Ie(e)} ${qt(n,e.options)} ${bn(e)}
    ${As(e)}
    ${A(t("Paused"),"paused",{on:e.paused,hint:t("No new games. Running ones go on.")})}
  `;return O(o,t("Save settings"),async s=>{let a=kn(Re(n,s),e.options),r={...Oe(s),...yn(s),...Rs(s,e),paused:s.isOn("paused")};await Ns(e,{...kn(r,e),...!To(a)&&{options:a},...await pi(_n(s),e)})})}var kn=(e,n)=>Object.fromEntries(Object.entries(e).filter(([o,s])=>JSON.stringify(s)!==JSON.stringify(n[o]))),To=e=>Object.keys(e).length===0;async function pi(e,{id:n,seasons:o}){if(!e)return o?{seasons:null}:{};let s=kn(e,o??{});if(To(s))return{};let a=await p("GET /v1/ladders/{ladder_id}",{ladder_id:n}),r={...e,...a.seasons,...s};return{seasons:"length_seconds"in s?{...r,quiet_seconds:void 0}:r}}async function Ns(e,n){if(To(n))ne(t("You changed nothing, so nothing was saved."));else{let o=await p("PATCH /v1/ladders/{ladder_id}",{ladder_id:e.id},n),s=[t("Saved."),ui.some(a=>a in n)&&t("Running games keep their rules."),"seasons"in n&&hi(e,o)];ne(s.filter(Boolean).join(" "))}await M()}function hi(e,{season:n,seasons:o}){if(!n)return"";let{number:s}=n;return e.season?o?t("Season {number} keeps its rules. The new ones apply from the next season.",{number:s}):t("Season {number} runs to its close, and no other follows it.",{number:s}):t("Season {number} has begun.",{number:s})}var Bs=(e,n)=>({title:t("Organising {name}",{name:e.name}),view:()=>i`
    <div class="narrow stack">
      ${Ge(e)} ${at()}
      <section class="card">
        <h2>${t("Settings")}</h2>
        ${Tn(e,n)}
      </section>
      ${e.organiser_id?i`<div class="actions">${xo(e)}</div>`:l}
    </div>
  `});function xo(e){let{id:n,archived_at:o}=e,s={ladder_id:n},a={title:t("Delete this ladder?"),text:t("If it has no results, it is removed and its games are cancelled. Otherwise it is archived: its results stay, and no more games start. This cannot be undone."),yes:t("Delete")},r=async()=>{await p("DELETE /v1/ladders/{ladder_id}",s),await N("/ladders")};return[fn(e),o?l:v(t("Delete the ladder"),()=>S(a,r))]}var xn=({seats:e})=>e.flatMap(({username:n,status:o,bot_level:s})=>n&&o==="playing"&&!s?n:[]);function Sn({seats:e,waiting_on:n}){let o=n.map(r=>e[r]);if(!o.length)return t("Being scored");let s=J(o.map(({username:r})=>r??"")),{deadline:a}=o[0];return[t("Waiting for {names}",{names:s}),a&&Pe(a)].filter(Boolean).join(" · ")}var On=(e,n)=>[n===!0?l:ko(e,!0),n===!1?l:ko(e,!1),Is(e),Es(e),e.people.length?Ps(e):l],In=e=>i`<a class="button" href="/games/${e}">${t("Watch")}</a>`,En=({title:e,notes:n,arePaused:o},s)=>i`
  <details class="unfolding" name="rulings">
    <summary class="row">
      <span class="lines">
        <b
          >${e}
          ${o?i`<span class="pill bright">${t("Clocks paused")}</span>`:l}</b
        >
        ${n.filter(Boolean).map(a=>i`<small>${a}</small>`)}
      </span>
    </summary>
    <div class="rulings">${s}</div>
  </details>
`;var Cs=(e,n)=>n.items.length?i`<section class="stack" aria-label=${t("In play")}>
        <div>
          <h2>${t("In play")}</h2>
          <p class="faint">${t("Tap a game to make a ruling.")}</p>
        </div>
        ${x(n.items,o=>fi(e,o),"")} ${V(n)}
      </section>`:l;function fi(e,n){let o=n.seats.map(({username:m})=>m??""),[s,a]=[J(o),n.clocks_paused],r={competition:e,game_id:n.id,name:s,seated:o,people:xn(n)};return En({title:s,notes:[Sn(n)],arePaused:a},[On(r,a),gi(r),e.archived_at?l:wn(r),In(n.id)])}function gi({competition:e,game_id:n,people:o}){let s={title:t("Substitute a player?"),text:t("Another member finishes the game, with a full clock. It then moves the rating of neither of the two, and nobody's place on a challenge ladder."),yes:t("Substitute"),fields:[Fe(t("Who goes"),"username",o),T(t("The member who takes their seat"),"substitute")]};return v(s.yes,()=>Se(s,(a,r)=>p("POST /v1/ladders/{ladder_id}/games/{game_id}/substitute",{ladder_id:e.id,game_id:n},{reason:a,username:ct(r,"username"),substitute:r.text("substitute")})))}async function vi({params:e,signal:n}){let o={ladder_id:e.id},s=await p("GET /v1/ladders/{ladder_id}",o);if(!b())return ae(401);if(!nt(s))return ae(403,t("Only its organiser can do that."));let a=(await Z()).find(({key:w})=>w===s.title);if(xe(n),!fe(s))return Bs(s,a);let[r,m,c,d,u,h,f,g,k]=await Promise.all([L("GET /v1/ladders/{ladder_id}/standings",o),C("GET /v1/ladders/{ladder_id}/invitations",o),L("GET /v1/ladders/{ladder_id}/results",{...o,limit:8}),Jt(s.id),C("GET /v1/ladders/{ladder_id}/seasons",o),L("GET /v1/games",{...o,status:"running",limit:6}),Vt(s),Ne(s),s.archived_at?null:it(rt(s))]);return ze.whenAnyComes(M,n),ln(s,n),Ss(f,n),{title:t("Organising {name}",{name:s.name}),view:()=>i`
      ${Ge(s)}
      <div class="columns">
        <div class="stack">
          ${s.review_pairings?wi(s,f):l}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${t("Bring players in")}</h2>
            ${vn(s,a,m)}
          </section>
          ${k?.()} ${Cs(s,h)}
          ${B(t("Message all"),[cn(s),mt(g)])}
          ${ks(s,u)}
          <h2>${t("Members")}</h2>
          ${un(s,r.items,w=>bi(o,w))}
          ${V(r)}
          <h2>${t("Results")}</h2>
          ${dn(c.items,w=>$i(s,w))}
          ${V(c)}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${t("Set a game")}</h2>
            ${_i(o,s)}
          </section>
          <section class="card">
            <h2>${t("Post to a chat")}</h2>
            <p class="faint">
              ${t("Pairings and results go to a Discord, Slack or other webhook.")}
            </p>
            ${Kt(d,o)}
          </section>
        </div>
        <div class="stack">
          <section class="card">
            <h2>${t("Settings")}</h2>
            ${Tn(s,a)}
          </section>
          ${B(t("Co-organisers"),hn(s))}
          <section class="card">
            <h2>${t("Records and handover")}</h2>
            ${ki(o,s)}
          </section>
        </div>
      </div>
    `}}var wi=(e,n)=>B(t("Next pairings"),n?gn(e,n):i`<p>
          ${t("None are waiting. You are told when enough members are free for a game.")}
        </p>`,"pressing"),$i=(e,n)=>i`
  <span class="lines end">
    ${n.reason==="cancelled"?l:Ot(e,n.game_id,n.players,"small quiet")}
    ${yi({ladder_id:e.id},n)}
  </span>
`;function bi(e,{username:n}){let o=t("Their running games go on. Only an invitation lets them back."),s=()=>S({title:t("Remove {username}?",{username:n}),text:o,yes:t("Remove")},_(()=>p("DELETE /v1/ladders/{ladder_id}/members/{username}",{...e,username:n})));return v(t("Remove"),s,{kind:"small quiet",label:t("Remove {username}",{username:n})})}function yi(e,{game_id:n}){let o={title:t("Annul this result?"),text:t("Ratings and places become what they would be had it never been played. This cannot be undone."),yes:t("Annul"),fields:T(t("Reason, which everyone sees"),"reason")},s=a=>p("POST /v1/ladders/{ladder_id}/results/{game_id}/annul",{...e,game_id:n},{reason:a.text("reason")});return v(t("Annul"),()=>S(o,_(s)),{kind:"small quiet"})}function _i(e,{table_size:n}){let o=Array.from({length:n},(r,m)=>`usernames.${m}`),s=async r=>{let m=await p("POST /v1/ladders/{ladder_id}/games",e,{usernames:o.map(r.text)});await N(`/games/${m.id}`)},a=o.map((r,m)=>T(t("Player {number}",{number:m+1}),r));return O(i`<div class="pair">${a}</div>`,t("Start the game"),s,{button:""})}function ki(e,n){let o=(s,a)=>v(s,()=>tt(He(`GET /v1/ladders/{ladder_id}/${a}.csv`,e),`${a}.csv`),{icon:"download"});return i`
    <div class="actions">
      ${o(t("Standings (CSV)"),"standings")} ${o(t("Results (CSV)"),"results")}
      ${Me(n)||b()?.admin?xo(n):l}
    </div>
  `}var Ti=[q("rated",t("Rated: the server pairs the members")),q("challenge",t("Challenge: members pick whom to play"))];async function xi(){let e=new jt(await Z(),null),n="rated",o=m=>{n=m,Mt()},s=()=>Array.from({length:e.title.max_players-1},(m,c)=>q(c+2,$("{count} player","{count} players",c+2))),a=()=>i`
    ${Ie()} ${e.titleField()}
    ${Q(t("Format"),"format",Ti,{value:n,onChange:o})}
    ${n==="rated"?Q(t("Table size"),"table_size",s()):l}
    ${e.optionFields("ladder_presets")} ${bn()}
  `,r=async m=>{let c={...Oe(m),...yn(m),options:Re(e.title,m),seasons:_n(m),title:e.title.key,format:n,table_size:m.number("table_size")||2},{id:d}=await p("POST /v1/ladders",{},c);await N(`/ladders/${d}`)};return{title:t("New ladder"),view:()=>i`
      <div class="narrow stack">
        <h1>${t("New ladder")}</h1>
        ${b()?.guest??!0?i`<p class="note">
                <span>${t("An organiser needs an account.")}</span>
                <a class="button small" href=${de("/sign-up")}>${t("Sign up")}</a>
              </p>`:O(a(),t("Create ladder"),r,{kind:"card"})}
      </div>
    `}}var Ms=2e3,Ls=({id:e})=>p("GET /v1/tournaments/{tournament_id}",{tournament_id:e});function Fs(e,n){xe(n);let o=async()=>{if(n.aborted)return;let s=document.hidden?e:await Ls(e).catch(()=>e);if(n.aborted)return;e.check_in_open&&!document.hidden||JSON.stringify(s)!==JSON.stringify(e)?M():setTimeout(o,Ms)};e.finished_at||setTimeout(o,Ms)}var So=()=>new pe({status:409,detail:t("The tournament has moved on, so nothing was done. Go back, and look at it again.")}),Gs=({status:e,check_in_open:n,progress:o})=>[e,n,o?.stage,o?.round].join();async function It(e){if(Gs(await Ls(e))!==Gs(e))throw So()}var Pn={swiss:t("Swiss"),round_robin:t("Round robin"),knockout:t("Knockout")},_e=e=>e.toLocaleString(vt,{maximumFractionDigits:2}),Oo=e=>e.toLocaleString(vt,{signDisplay:"exceptZero"}),An=({points:e})=>t("Points by place: {points}.",{points:e.map(_e).join(" –⁠ ")}),D=(...e)=>e.filter(Boolean).join(" "),X=({account_id:e})=>e===b()?.id,De=({username:e})=>i`<a href=${Te(e)}><bdi>${e}</bdi></a>`,Be=({organiser_id:e,co_organisers:n})=>e===b()?.id||n.some(X),Rn=e=>Be(e)||b()?.admin,ke=({finished_at:e})=>e!==null,We=({league:e,stages:n},o)=>n[e?0:o-1],Ye=(e,n)=>n===e.length-1&&e[n].format==="knockout"&&(e[n-1]?.advance??1/0)<=e[n].table_size;function je({league:e,stages:n},o){return e?t("Season {number}",{number:o}):Ye(n,o-1)?t("Final"):t("Stage {number}",{number:o})}function Ds(e,n){let{league:o,stages:s}=e;if(o||Ye(s,n-1))return je(e,n);let a=Pn[s[n-1].format];return s.length===1?a:t("Stage {number}: {format}",{number:n,format:a})}function ce({league:e,stages:n},o,s){return e?t("Season {stage}, round {round}",{stage:o,round:s}):n.length===1?t("Round {round}",{round:s}):Ye(n,o-1)?t("Final"):t("Stage {stage}, round {round}",{stage:o,round:s})}var lt=({league:e},n)=>e?t("Division {number}",{number:n}):t("Group {number}",{number:n});function dt(e,n){let o=n.some(({group:s})=>s>1);return({group:s})=>o?lt(e,s):""}var Nn=(e,n)=>[Ko(n,e.title),e.league?t("League"):J([...new Set(e.stages.map(({format:o})=>Pn[o]))]),$("{count} player","{count} players",e.member_count).replace(" "," ")].join(" · ");var Io=20;function Ws(e,n,o,s){let[a,r]=Si(e,n,o,s);return B(a,r,"pressing")}function Si(e,n,o,s){let{status:a,league:r,stages:m,winners:c,progress:d}=e,u=k=>i`<p>${k}</p>`;if(a==="registering")return[e.check_in_open?t("Check-in is open"):t("Sign-up is open"),Oi(e,n)];if(a==="cancelled")return[t("Cancelled"),u(t("No more games start."))];if(a==="finished"){let k=J(c.map(({username:P})=>P)),w=$("{names} won","{names} won",c.length,{names:k});return[c.length?w:t("Finished"),u(t("The tournament is over."))]}if(s)return[ce(e,s.stage,s.round),Ei(e,s)];if(!o&&d?.stage===1&&!d.round)return[t("About to begin"),u(t("The first round is being paired."))];if(!o)return[t("Between rounds"),u(t("The next pairings will show here."))];let[h,f]=[o.stage??1,o.round??1],g=m[r?0:h-1].format==="round_robin";return[t("{round}: pairings",{round:ce(e,h,f)}),gn(e,o,g,dt(e,o.tables))]}var Ys=e=>e.filter(({status:n})=>["active","waiting"].includes(n)),js=({check_in_open:e},n)=>Ys(n).filter(({checked_in:o,bot_level:s})=>e&&!o&&!s).map(({username:o})=>o),qs=e=>J(e.length>Io?[...e.slice(0,Io),$("{count} other","{count} others",e.length-Io)]:e);function Oi(e,n){let{member_count:o,waiting_count:s,check_in_open:a,starts_at:r}=e,m=js(e,n),c=Ys(n).length-m.length,d=[$("{count} player has a place.","{count} players have a place.",o),s&&$("{count} is on the waiting list.","{count} are on the waiting list.",s),a&&$("{count} has checked in.","{count} have checked in.",c),r?t("It starts by itself on {when}.",{when:W(r)}):t("It starts when you say."),c<2&&t("It needs at least two players.")];return i`
    <p>${d.filter(Boolean).join(" ")}</p>
    ${m.length?i`<p class="note">${t("Not checked in: {names}.",{names:qs(m)})}</p>`:l}
    <div class="actions">${Ii(e,c,m)}</div>
  `}function Ii(e,n,o){let s={tournament_id:e.id},a=Math.min(n,e.max_players),r=[$("It starts with {count} player.","It starts with {count} players.",a),o.length&&$("{names} has not checked in, and will be dropped.","{names} have not checked in, and will be dropped.",o.length,{names:qs(o)}),e.review_pairings?t("You see the first round's pairings before its games begin."):t("The first round's games begin at once.")],m={title:t("Start the tournament?"),text:r.filter(Boolean).join(" "),yes:t("Start"),kind:o.length?"danger":"primary"},c=_(async()=>{await It(e);let u=await C("GET /v1/tournaments/{tournament_id}/members",s);if(js(e,u).some(h=>!o.includes(h)))throw So();await p("POST /v1/tournaments/{tournament_id}/start",s)}),d={kind:"primary",icon:"play",disabled:n<2};return v(t("Start the tournament"),()=>S(m,c),d)}function Ei(e,{tables:n,deadline:o}){let s=n.filter(({finished:a})=>!a).length;return i`
    <p>
      <b
        >${$("{count} of {total} tables is still playing.","{count} of {total} tables are still playing.",s,{total:n.length})}</b
      >
      ${o?t("Games end on their scores on {when} ({left}).",{when:W(o),left:Pe(o)}):t("The round has no deadline.")}
    </p>
    <div class="actions">${Pi(e,o)}</div>
  `}function Pi(e,n){let o=_(async m=>{await It(e),await p("PUT /v1/tournaments/{tournament_id}/round-deadline",{tournament_id:e.id},{deadline:m?new Date(qo()+1e3*m).toISOString():null})}),s=e.clock.bank_seconds<I?[F,U,I]:[I,U,F],a={title:t("When should this round end?"),text:t("Games that are still running then end on their scores. Every player is told, and later rounds keep their usual length."),yes:t("Set the deadline"),kind:"primary",fields:oe(t("From now"),"deadline",{units:s,min:F,max:365*I})},r={title:t("Lift this round's deadline?"),text:t("The round then lasts until its last game ends. Every player is told."),yes:t("Lift the deadline"),kind:"primary"};return[v(n?t("Move the deadline"):t("Set a deadline"),()=>S(a,m=>o(m.seconds("deadline")))),n?v(t("Lift the deadline"),()=>S(r,()=>o(null))):l]}var Ai={no_show:t("Withdrawn as absent"),not_checked_in:t("Did not check in"),removed:t("Removed"),replaced:t("Replaced by a substitute")};function Us(e,n){let o=n.filter(({status:r})=>r==="waiting"),s=n.filter(({status:r})=>r!=="waiting"),a=r=>i`
    <div class="row entrant">
      ${j(i`<bdi>${r.username}</bdi>`,Ri(e,r))}
      ${Eo(r)&&!e.finished_at?Ni(e,r):l}
    </div>
  `;return i`
    <section class="stack" aria-label=${t("Players")}>
      <h2>${t("Players")}</h2>
      ${e.status==="running"?Bi(e,n):l}
      ${x(s,a,t("Nobody has signed up yet."))}
      ${o.length?i`<h3>${t("Waiting list")}</h3>
              ${x(o,a,"")}`:l}
    </section>
  `}var Eo=({status:e})=>e==="active"||e==="waiting";function Ri({check_in_open:e,status:n},o){if(!Eo(o))return Ai[o.left_reason??""]??t("Withdrawn");let s=o.checked_in?i`<span class="gained">${t("Checked in")}</span>`:i`<span class="lost">${t("Not checked in")}</span>`;return[o.bot_level?t("A house bot"):e&&s,n==="running"&&o.status==="active"&&!o.has_a_place&&t("Not seated yet"),o.seed&&t("Seed {number}",{number:o.seed})].filter(Boolean).map((r,m)=>[m?" · ":"",r])}function Ni(e,{username:n,status:o,has_a_place:s}){let a=[s?t("Any game that they are playing is resigned, and they stand last in their stage."):t("They are taken off the list, and told."),t("Only an invitation lets them back.")],r={title:t("Remove {username}?",{username:n}),text:a.join(" "),yes:t("Remove")},m=_(async()=>{await It(e),await p("DELETE /v1/tournaments/{tournament_id}/members/{username}",{tournament_id:e.id,username:n,if_status:o})});return v(t("Remove"),()=>S(r,m),{kind:"small quiet",label:t("Remove {username}",{username:n})})}function Bi({id:e,takes_entries:n,access:o},s){let a=u=>s.filter(u).map(({username:h})=>h),r=a(u=>u.has_a_place&&u.left_reason!=="replaced"),m=a(u=>Eo(u)&&!u.has_a_place&&!u.bot_level);if(!m.length)return i`<p class="faint">
      ${n&&o==="open"?t("To substitute a player, first have someone new join. You can then give them the place here."):t("To substitute a player, first invite someone under Bring players in. Once they have joined, you can give them the place here.")}
    </p>`;let c={title:t("Substitute a player?"),text:t("The substitute takes over the player's points, and their seat in a running game with a full clock. The player who goes cannot come back."),yes:t("Substitute"),fields:[Fe(t("Who goes"),"username",r),Fe(t("Who takes their place"),"substitute",m)]},d=()=>Se(c,(u,h)=>p("POST /v1/tournaments/{tournament_id}/substitutions",{tournament_id:e},{reason:u,username:ct(h,"username"),substitute:ct(h,"substitute")}));return i`<div class="actions">${v(t("Substitute a player"),d)}</div>`}var Et=null,Po=()=>Et=null;function Hs({id:e,seeding_ladder_id:n},o){let s=o.map(({username:d})=>d),a=o.filter(({seed:d})=>d).toSorted((d,u)=>(d.seed??0)-(u.seed??0)).map(({username:d})=>d),r=Et?.filter(d=>s.includes(d))??a,m=d=>{let u=r.indexOf(d)+1,h=()=>Et=u?r.filter(g=>g!==d):[...r,d],f=i`<bdi>${d}</bdi>
      ${u?i`<small>${t("Seed {number}",{number:u})}</small>`:l}`;return v(f,h,{kind:"chip",pressed:u>0})},c=async()=>{await p("PUT /v1/tournaments/{tournament_id}/seeds",{tournament_id:e},{usernames:r}),Po(),ne(t("Saved."))};return i`
    <p class="faint">
      ${t("Tap the top seeds in order, the strongest first.")}
      ${n?t("The rest follow by their places in the ladder, and then by lot."):t("The rest follow by lot.")}
    </p>
    <div class="chips">${s.map(m)}</div>
    <div class="actions">
      ${G(t("Save seeds"),c,{kind:"primary",disabled:!Et})}
      ${v(t("Clear"),()=>Et=[],{disabled:!r.length})}
    </div>
  `}var Ci=50;async function zs({id:e,progress:n},o){let s={tournament_id:e},a=async h=>{if(!h)return[];let f=await L("GET /v1/tournaments/{tournament_id}/rounds",{...s,stage:h});for(;f.next;)await f.extend();return f.items},r=n?n.stage-(n.round?0:1):0,[m,c]=await Promise.all([a(r),n?.round_running?p("GET /v1/games",{...s,status:"running",limit:Ci}):{items:[]}]),d=o>0&&o<r?o:r,u=d===r?m:await a(d);return{running:m.find(({finished_at:h})=>!h),games:c.items,finished:u.filter(({finished_at:h})=>h).toReversed(),stage:d,lastStage:r}}var Vs=({number:e})=>t("Table {number}",{number:e});function Js(e,{running:n,games:o},s){if(!n||e.finished_at)return l;let a=n.tables.toSorted((c,d)=>+c.finished-+d.finished),r=dt(e,a),m=c=>{let d=o.find(({id:u})=>u===c.game_id);return Mi(e,c,r(c),d,s)};return i`
    <section class="stack" aria-label=${t("Tables")}>
      <div>
        <h2>${t("Tables")}</h2>
        <p class="faint">
          ${t("Tap a table to make a ruling.")}
          ${a.some(({sealed:c})=>c)?t("The tables share their deals, so you cannot open a game until the round ends."):l}
        </p>
      </div>
      ${x(a,m,"")}
      ${n.byes.length?i`<small>${t("No opponent: {names}.",{names:J(n.byes.map(({username:c})=>c))})}</small>`:l}
    </section>
  `}function Mi(e,n,o,s,a){let{game_id:r,usernames:m,finished:c,sealed:d}=n,u=s?xn(s):m,h={competition:e,game_id:r,name:Vs(n),seated:m,people:u},f=n.unseated.map(({username:R})=>R),g=!c&&(s?.clocks_paused??Gi(r,a)),k=c?t("Finished"):s?Sn(s):t("In play"),w=[Ks(n),k,f.length?t("Dealt without {names}",{names:J(f)}):"",Qs(n)],P=[h.name,o].filter(Boolean).join(" · ");return En({title:P,notes:w,arePaused:g},[c?l:On(h,g),Ao(n)?Ot(e,r,n.players,""):l,wn(h,f,d),d?l:In(r)])}function Gi(e,n){let s=n.flatMap(a=>a.type==="ruling_made"&&a.game_id===e?a.data.ruling:[]).find(a=>a.startsWith("clocks_"));return s?s==="clocks_paused":void 0}var Ao=({players:e})=>e.every(({rank:n})=>n!==null),Ks=e=>Ao(e)?e.players.toSorted((n,o)=>(n.rank??0)-(o.rank??0)).map(({rank:n,username:o})=>`${ee(n??0)} ${o}`).join(", "):J(e.usernames),Qs=({correction_reason:e})=>e?t("Corrected: {reason}",{reason:e}):"";function Zs(e,{finished:n,stage:o,lastStage:s}){if(!n.length&&s<2)return l;let a=d=>i`<a
      href="${he(e)}/organise?stage=${d}"
      aria-current=${d===o?"page":l}
      >${je(e,d)}</a
    >`,r=d=>i`
    <div class="row">
      <a class="lines" href="/games/${d.game_id}">
        <b>${Vs(d)}</b><small>${Ks(d)}</small
        ><small>${Qs(d)}</small>
      </a>
      ${Ao(d)?Ot(e,d.game_id,d.players):l}
    </div>
  `,m=Array.from({length:s},(d,u)=>u+1),c=d=>{let u=ce(e,d.stage,d.round);return se(u,ge(u,x(d.tables,r,t("No game was played."))))};return i`
    <section class="stack" aria-label=${t("Results")}>
      <h2>${t("Results")}</h2>
      ${s>1?i`<nav class="tabs" aria-label=${t("Stages")}>${m.map(a)}</nav>`:l}
      ${n.length?n.map(c):i`<p class="empty">${t("No round of this stage has finished yet.")}</p>`}
    </section>
  `}async function Li({params:e,query:n,signal:o,isReload:s}){let a={tournament_id:e.id},r=await p("GET /v1/tournaments/{tournament_id}",a);if(!b())return ae(401);if(!nt(r))return ae(403,t("Only its organiser can do that."));let m=t("Organising {name}",{name:r.name});if(Fs(r,o),!fe(r))return{title:m,view:()=>Fi(r)};s||Po();let[c,d,u,h,f,g,k,w]=await Promise.all([Z(),C("GET /v1/tournaments/{tournament_id}/members",a),C("GET /v1/tournaments/{tournament_id}/invitations",a),Vt(r),zs(r,Number(n.get("stage"))),Ne(r),Jt(r.id),r.takes_entries?it(rt(r)):null]),P=c.find(({key:te})=>te===r.title),R=r.finished_at!==null,Y=r.status==="registering",y=()=>vn(r,P,u),E=()=>i`
    <p class="faint">${t("Pairings and results go to a Discord, Slack or other webhook.")}</p>
    ${Kt(k,a)}
  `;return{title:m,view:()=>i`
      ${Ge(r,Xs(r))}
      <div class="columns">
        <div class="stack">
          ${Ws(r,d,h,f.running)}
          ${Y?B(t("Bring players in"),y()):l}
          ${Y?w?.():l} ${Js(r,f,g)}
          ${B(t("Message all"),[cn(r),mt(g)])}
          ${Zs(r,f)}
        </div>
        <div class="stack">
          ${Us(r,d)}
          ${Y&&d.length?ge(t("Seeds"),Hs(r,d)):l}
          ${Y||R?l:ge(t("Bring players in"),y())}
          ${Y?l:w?.()}
          ${ge(t("Co-organisers"),hn(r))}
          ${ge(t("Post to a chat"),E())}
          ${Me(r)?ge(R?t("Handover"):t("Hand over or cancel"),ea(r)):l}
        </div>
      </div>
    `}}var Xs=e=>i`<a class="button" href="${he(e)}/settings"
    >${z("settings")}${t("Settings")}</a
  >`,Fi=e=>i`
  <div class="narrow stack">
    ${Ge(e,Xs(e))} ${at()} ${ea(e)}
  </div>
`;function ea(e){let n={title:t("Cancel this tournament?"),text:t("Its running games are cancelled, nobody wins, and every player is told. Its results so far can still be read. This cannot be undone."),yes:t("Cancel the tournament")},o=_(()=>p("DELETE /v1/tournaments/{tournament_id}",{tournament_id:e.id}));return i`<div class="actions">
    ${fn(e)}
    ${e.finished_at?l:v(n.yes,()=>S(n,o))}
  </div>`}var na=100,Di=250,Bn="",ta=0;function oa({query:e,isReload:n}){let o=(e.get("search")??"").slice(0,na);return n||(Bn=o),o}var sa=e=>i`
  <div role="search">
    <input
      type="search"
      aria-label=${t("Search by name")}
      placeholder=${t("Search by name")}
      maxlength=${na}
      .value=${Bt(Bn)}
      @input=${Wi}
    />
    <div role="status">${e?i`<p class="empty">${e}</p>`:l}</div>
  </div>
`;function Wi({target:e}){Bn=e.value,clearTimeout(ta),ta=setTimeout(()=>{if(!e.isConnected)return;let n=Bn.trim(),o=n?`?${new URLSearchParams({search:n})}`:location.pathname;history.replaceState(history.state,"",o),M()},Di)}async function Yi(e){let n=oa(e),o={search:n||void 0},[s,a,r]=await Promise.all([Z(),L("GET /v1/tournaments",o),b()?C("GET /v1/tournaments",{...o,mine:!0}):[]]);xe(e.signal),r.sort((u,h)=>Number(ke(u))-Number(ke(h)));let m=()=>a.items.filter(({id:u})=>!r.some(h=>h.id===u)),c=u=>i`
    <a class="row" href="/tournaments/${u.id}">
      ${Wt(u.title,"thumbnail")}
      <span class="lines">
        <b><bdi>${u.name}</bdi></b>
        <small>${Nn(u,s)}</small>
        <small class="told">${ji(u)}</small>
      </span>
      ${io(u)?i`<span class="pill bright">${io(u)}</span>`:l}
    </a>
  `,d=n?t("No tournament has “{search}” in its name.",{search:n}):t("There is no tournament yet. Anyone with an account can start one.");return{title:t("Tournaments"),view:()=>i`
      <header class="heading wrapping">
        <h1>${t("Tournaments")}</h1>
        <a class="button primary" href="/tournaments/new">${z("plus")}${t("New tournament")}</a>
      </header>
      <p class="faint">${t("Cups and leagues, played in an evening or over months.")}</p>
      ${sa(!r.length&&!a.items.length&&d)}
      ${r.length?i`<h2>${t("Mine")}</h2>
              ${x(r,c,"")}`:l}
      ${r.length&&m().length?i`<h2>${t("Others")}</h2>`:l}
      ${m().length?x(m(),c,""):l} ${V(a)}
    `}}function ji(e){let{status:n,progress:o,starts_at:s,winners:a,access:r}=e;return n==="cancelled"?t("Called off"):n==="finished"?t("Won by {names}",{names:ue(a)}):o?ce(e,o.stage,o.round||1):s?t("Starts on {time}",{time:W(s)}):r==="open"?t("Open for sign-up"):t("By invitation only")}var le=2e3,Pt=t("Every table gets the same deals. Half of your points are for your place at your table, and half for how many you outdid of those who held your cards.");function Cn({stages:e,league:n},o){let[s,a]=[e[o],o===e.length-1];return Ye(e,o)?t("The final is one game, and its winner takes the title."):D(n?Hi(s,n):qi(s,a),!a&&Ui(s),s.format!=="knockout"&&An(s),s.duplicate&&Pt)}function qi({format:e,table_size:n,rounds:o,group_size:s,advance_per_table:a},r){return e==="swiss"?o?$("Everyone plays {count} round at tables of {size}, against others with about the same points.","Everyone plays {count} rounds at tables of {size}, against others with about the same points.",o,{size:n}):t("Everyone plays at tables of {size}, against others with about the same points. The more players, the more rounds.",{size:n}):e==="round_robin"?s?t("In groups of up to {group_size}, everyone meets everyone else, at tables of {size}.",{group_size:s,size:n}):t("Everyone meets everyone else, at tables of {size}.",{size:n}):r?$("At tables of {size}, each winner stays in, until one table plays for the title.","At tables of {size}, the best {count} of each stay in, until one table plays for the title.",a,{size:n}):$("At tables of {size}, each winner goes on.","At tables of {size}, the best {count} of each go on.",a,{size:n})}function Ui({format:e,advance:n}){return e==="knockout"?n&&$("The best runners-up fill what is left of {count} place in the next stage.","The best runners-up fill what is left of {count} places in the next stage.",n):n?$("The best player goes on.","The best {count} go on.",n):t("Everyone goes on.")}var Hi=({group_size:e,table_size:n},{promoted:o,seasons:s,break_seconds:a})=>D(t("Each season, everyone meets everyone else in a division of {group_size}, at tables of {size}.",{group_size:e??0,size:n}),o&&$("The top player of each division goes up, and the bottom one goes down.","The top {count} of each division go up, and the bottom {count} go down.",o),t("Newcomers start at the bottom."),a&&t("The break between seasons is {time}.",{time:Je(a)}),s&&$("It ends after {count} season.","It ends after {count} seasons.",s)),Mn=({clock:e,round_seconds:n,break_seconds:o,review_pairings:s})=>D(t("Each player has {clock}.",{clock:Ze(e)}),n&&t("A game that is still going after {time} is decided as it stands.",{time:Je(n)}),s?t("An organiser starts each round."):o?t("Each round starts by itself, after a break of {time}.",{time:Je(o)}):t("Each round starts by itself, as soon as the last is over."));var zi=32,Vi=3,ra=(e,n,o)=>e.map((s,a)=>{if(o)return Xi(s,n);let r=n;if(s.format==="knockout"){let m=a===e.length-1,c=Ki(s,r,m);n=c.pop()??r;let d=c.map(u=>Ro(u,s));return D(...d,!m&&Ji(c))||aa(r)}return n=Math.min(r,s.advance??r),r<2?aa(r):s.format==="swiss"?Qi(s,r):Zi(s,r)}),aa=e=>$("With only {count} player, this stage is skipped.","With only {count} players, this stage is skipped.",e),Ji=e=>e.length>1&&$("That is {count} round. For only one, let {places} go on.","That is {count} rounds. For only one, let {places} go on.",e.length,{places:e[1]});function ia(e,n){let o=Math.min(Math.ceil(e/n),Math.floor(e/2)),s=Math.min(e,o*n);return Array.from({length:o},(a,r)=>Math.ceil((s-r)/o))}var Ro=(e,{table_size:n})=>D($("{players} play at {count} table.","{players} play at {count} tables.",ia(e,n).length,{players:e}),n===2&&e%2&&t("One of them has a bye."));function Ki({table_size:e,advance:n,advance_per_table:o},s,a){let r=[s];for(;s>(n??1);){let m=ia(s,e),c=a&&s<=e;for(let d of m)s-=d-Math.min(o,d-1);if(r.push(s=Math.max(s,n??1)),c||!a&&!n)break}return r}function Qi(e,n){let o=Math.ceil(Math.log(n)/Math.log(e.table_size)-1e-9)+1;if(e.rounds)return Ro(n,e);let s=Math.max(Vi,o);return D(Ro(n,e),$("There is {count} round.","There are {count} rounds.",s))}function Zi({group_size:e},n){let o=Math.min(Math.ceil(n/(e??zi)),Math.floor(n/2));return $("{players} play in {count} group.","{players} play in {count} groups.",o,{players:n})}function Xi({group_size:e},n){let o=e??n,s=Math.floor(n/o)+ +(n%o>=Math.max(2,o/2));return $("{players} play in {count} division.","{players} play in {count} divisions.",s||1,{players:n})}var No=e=>Array.from({length:e},(n,o)=>e-1-o),ve=(e,n,o={})=>({format:e,table_size:n,points:No(n),rounds:null,group_size:null,advance:null,advance_per_table:1,duplicate:!1,...o}),At={league:null,clock:{bank_seconds:I,increment_seconds:12*U,max_seconds:I},tie_breaks:["opponents_points","head_to_head","margin"],access:"open",max_players:le,starts_at:null,check_in_seconds:0,late_entry:!0,round_seconds:null,break_seconds:0,review_pairings:!1,seeding_ladder_id:null,allow_vacation:!1,allow_take_backs:!1,allow_bots:!1},Gn=[{name:t("Club evening"),hint:t("Three Swiss rounds for everyone and a final, with a fast clock."),players:12,settings:{...At,stages:[ve("swiss",4,{rounds:3,advance:4}),ve("knockout",4)],clock:{bank_seconds:5*F,increment_seconds:30,max_seconds:5*F},round_seconds:45*F,break_seconds:2*F}},{name:t("Knockout"),hint:t("One against one, over days. Lose, and you are out."),players:16,settings:{...At,stages:[ve("knockout",2)]}},{name:t("Groups, then a knockout"),hint:t("Everyone gets a few games, and the best eight play on."),players:16,settings:{...At,stages:[ve("round_robin",2,{group_size:4,advance:8}),ve("knockout",2)]}},{name:t("Heats, semi-finals and a final"),hint:t("For a crowd. Table winners go on, with the best seconds."),players:40,settings:{...At,stages:[ve("knockout",4,{advance:16}),ve("knockout",4,{advance:4}),ve("knockout",4)]}},{name:t("League"),hint:t("Divisions with promotion and relegation, season after season."),players:18,settings:{...At,stages:[ve("round_robin",2,{group_size:6})],league:{promoted:1,break_seconds:I,seasons:null}}}];var Ln=366*I,ma=(e,n)=>Array.from({length:n-e+1},(o,s)=>e+s);function ca(e,{index:n,isLast:o,isLeague:s,mostSeats:a,arriving:r}){let{format:m,table_size:c}=e,d=(g,k,w)=>T(g,`stages.${n}.${k}`,{type:"number",value:e[k],optional:!0,...w}),u=ma(2,Math.max(a,c)).map(g=>q(g,$("{count} player","{count} players",g))),h=ma(1,c-1).map(g=>q(g,$("The winner","The best {count}",g))),f=m==="knockout"?t("Empty for one round, with no runners-up."):t("Empty for all.");return i`
    <div class="pair">
      ${s?l:Q(t("Format"),`stages.${n}.format`,Object.entries(Pn),{value:m})}
      ${Q(t("Table size"),`stages.${n}.table_size`,u,{value:c})}
      ${m==="swiss"?d(t("Rounds"),"rounds",{min:1,max:30,hint:t("Empty to suit the turnout.")}):l}
      ${s?d(t("Division size"),"group_size",{min:2,max:20,optional:!1}):l}
      ${m==="round_robin"&&!s?d(t("Group size"),"group_size",{min:2,max:32,hint:t("Empty for up to 32.")}):l}
      ${m==="knockout"&&c>2?Q(t("From each table"),`stages.${n}.advance_per_table`,h,{value:e.advance_per_table}):l}
      ${o?l:d(t("How many go on"),"advance",{min:1,max:r,hint:f})}
    </div>
  `}function la({points:e,duplicate:n},o){let s=(r,m)=>T(t("Points for {place}",{place:ee(m+1)}),`stages.${o}.points.${m}`,{type:"number",step:"any",value:r,min:0,max:1e3}),a=D(Pt,t("It is worth it from about four tables."));return i`
    <details>
      <summary>${t("Points and duplicate play")}</summary>
      <div class="stack">
        <div class="pair by-place">${se(e.length,e.map(s))}</div>
        ${A(t("Duplicate play"),`stages.${o}.duplicate`,{on:n,hint:a})}
      </div>
    </details>
  `}function da(e,n,{format:o,table_size:s,points:a}){let r=m=>e.number(`stages.${n}.${m}`);return ve(o,s,{points:o==="knockout"?a:a.map((m,c)=>r(`points.${c}`)),rounds:r("rounds")||null,group_size:r("group_size")||null,advance:Math.min(le,Math.max(0,Math.floor(r("advance"))))||null,advance_per_table:r("advance_per_table")||1,duplicate:e.isOn(`stages.${n}.duplicate`)})}function ua(e,n,o){let s=o.text(`stages.${n}.format`),a=o.number(`stages.${n}.table_size`);s&&(e.format=s),a&&a!==e.table_size&&Object.assign(e,{table_size:a,points:No(a)})}function Fn(e){let n=e.flatMap(({points:o},s)=>{let a=(m,c)=>m>o[c-1]||c===o.length-1&&m===o[0],r=o.findIndex(a);return r<0?[]:[[`stages.${s}.points.${r}`,{code:"points_must_fall"}]]});if(n.length)throw new pe({status:422,faults:Object.fromEntries(n)})}var pa=(e,n)=>i`
  <div class="pair">
    ${T(t("Up and down"),"league.promoted",{type:"number",value:e.promoted,min:0,max:Math.floor(n/2),hint:t("From each division.")})}
    ${T(t("Seasons"),"league.seasons",{type:"number",value:e.seasons,min:1,max:1e4,optional:!0,hint:t("Empty for no end.")})}
  </div>
  ${oe(t("Break between seasons"),"league.break_seconds",{value:e.break_seconds,units:[I,U,F],min:0,max:Ln})}
`,ha=e=>({promoted:e.number("league.promoted"),break_seconds:e.seconds("league.break_seconds")??0,seasons:e.number("league.seasons")||null});var qe={opponents_points:{name:t("Opponents' points"),meaning:t("The points that your opponents earned in a round, on average. It favours those who had the harder games."),valueOf:e=>_e(e.opponents_points)},head_to_head:{name:t("Head to head"),meaning:t("How often you came above the players who are still level with you, less how often below."),valueOf:e=>e.head_to_head===null?"":Oo(e.head_to_head)},margin:{name:t("Margin"),meaning:t("Your score less that of your best rival, added up over your games."),valueOf:e=>Oo(e.margin)}};function fa(e){let{decided_by:n,games:o,seed:s}=e;if(!n||!o)return"";if(n==="seed")return t("tie-break: seed {seed}",{seed:s});let a=qe[n].valueOf(e);return{opponents_points:t("tie-break: opponents' points {value}",{value:a}),head_to_head:t("tie-break: head to head {value}",{value:a}),margin:t("tie-break: margin {value}",{value:a})}[n]}function ga({tie_breaks:e,league:n},o,s){if(o.format==="knockout")return i`<p>
      ${t("Whoever reached a later round stands higher. Within a round, the order goes by place at the table, then by margin, and then by seed.")}
    </p>`;let a=[...e.map(r=>qe[r]),{name:t("Seed"),meaning:t("The order in which the players began the stage.")}];return i`
    <p>
      ${An(o)}
      ${o.table_size>2?t("At a smaller table, first and last earn what they would at a full one, and the places between are spread evenly."):""}
      ${t("Players who tie share their points, and a bye earns a winner's.")}
      ${o.duplicate?Pt:""}
    </p>
    <p>${t("Players who are level on points are separated by these, in order:")}</p>
    <ol class="stage-list">
      ${a.map(({name:r,meaning:m})=>i`<li><b>${r}</b><br />${m}</li>`)}
    </ol>
    ${s&&!n?i`<p>${t("Across groups, all winners come before any second. They are compared by points a round, and then by margin a game.")}</p>`:l}
  `}var em=t("Each player's time, which runs only on their turn. Whoever runs out forfeits the game."),we=(e,n)=>i`<details class="folded">
    <summary>${e}</summary>
    <div class="stack">${n}</div>
  </details>`;function va(e){if(!e)return"";let n=new Date(e);return new Date(n.getTime()-n.getTimezoneOffset()*6e4).toISOString().slice(0,16)}var Dn=({starts_at:e,check_in_seconds:n})=>[T(t("Start time"),"starts_at",{type:"datetime-local",value:va(e),optional:!0,hint:t("In your own time zone, {zone}. Leave it empty to start by hand.",{zone:Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_"," ")})}),oe(t("Check-in before the start"),"check_in_seconds",{value:n||null,units:[F,U,I],min:0,max:7*I,optional:!0,hint:t("Whoever does not say in that time that they are here is left out. Leave it empty for no check-in.")})];function Wn(e,{starts_at:n}){let o=e.text("starts_at");return{starts_at:o===va(n)?n:o?new Date(o).toISOString():null,check_in_seconds:e.seconds("check_in_seconds")??0}}var Rt=({max_players:e,access:n,late_entry:o,allow_bots:s,league:a})=>[T(t("Most players"),"max_players",{type:"number",value:e<le?e:null,min:2,max:le,optional:!0,hint:t("Those who come later go on a waiting list. Leave it empty for as many as come.")}),A(t("By invitation only"),"invitation",{on:n==="invitation"}),a?l:A(t("Allow late entries"),"late_entry",{on:o,hint:t("Only into a first stage that is Swiss, before its last round.")}),A(t("Players' own programs may join"),"allow_bots",{on:s,hint:s?t("Unticking this removes those that have joined."):""})],Yn=(e,{league:n,late_entry:o})=>({max_players:e.number("max_players")||le,access:e.isOn("invitation")?"invitation":"open",late_entry:n?o:e.isOn("late_entry"),allow_bots:e.isOn("allow_bots")}),jn=e=>[Ut(e.clock,em),oe(t("Deadline for each round"),"round_seconds",{value:e.round_seconds,units:[F,U,I],min:F,max:Ln,optional:!0,hint:t("Games that are still going then are decided as they stand. Leave it empty for none.")}),oe(t("Break between rounds"),"break_seconds",{value:e.break_seconds||null,units:[F,U,I],min:0,max:Ln,optional:!0}),A(t("Let me look at each round's pairings first"),"review_pairings",{on:e.review_pairings,hint:t("No round starts until an organiser starts it.")}),A(t("Vacation stops the clocks"),"allow_vacation",{on:e.allow_vacation,hint:t("The whole round then waits for a player who is away.")}),A(t("Allow take-backs"),"allow_take_backs",{on:e.allow_take_backs,hint:t("A player may take back a turn that revealed nothing, if the others agree.")})],ut=e=>({clock:Ht(e),round_seconds:e.seconds("round_seconds"),break_seconds:e.seconds("break_seconds")??0,review_pairings:e.isOn("review_pairings"),allow_vacation:e.isOn("allow_vacation"),allow_take_backs:e.isOn("allow_take_backs")});async function qn(){return(await Promise.all([!0,!1].map(n=>p("GET /v1/ladders",{order:"active",mine:n})))).flatMap(({items:n})=>n)}function Un({tie_breaks:e,seeding_ladder_id:n},o){let s=new Map([q("",t("By lot")),...o.map(({id:r,name:m})=>q(r,m))]);n&&!s.has(n)&&s.set(n,t("The ladder that was chosen"));let a=Object.entries(qe).map(([r,{name:m}])=>q(r,m));return[Q(t("Seeding"),"seeding_ladder_id",[...s],{value:n??"",hint:t("By lot, or by a ladder's standings. You can also name the top seeds before the start.")}),a.map((r,m)=>Q(t("{place} tie-break",{place:ee(m+1)}),"tie_breaks",[...a,q("",t("None"))],{value:e[m]??""})),i`<ul class="plain">
      ${Object.values(qe).map(({name:r,meaning:m})=>i`<li>
            <small><b>${r}</b><br />${m}</small>
          </li>`)}
    </ul>`]}var Hn=e=>({seeding_ladder_id:e.text("seeding_ladder_id")||null,tie_breaks:[...new Set(e.all("tie_breaks"))].filter(Boolean)});var tm=8,Ue=class{constructor(n,o){this.settings=n,this.shown=structuredClone(n.stages),this.firstGuess=o,this.typed={...n,players:o}}stagesIn=n=>({stages:this.shown.map((o,s)=>da(n,s,o)),league:this.settings.league&&ha(n)});follow=()=>{let n=document.querySelector("form");this.shown.forEach((a,r)=>ua(a,r,new so(n))),gt();let o=new so(n),s=Math.min(le,Math.max(2,Math.floor(o.number("players"))));this.typed={...this.settings,...this.stagesIn(o),...ut(o),players:s},Mt()};#e(n){this.shown=n,gt(),this.follow()}fields(n){let{shown:o,typed:s}=this,{league:a}=this.settings,r=(c,d)=>{let u=d+1,h=s.stages.slice(0,d).map(({advance:w})=>w??le),f={index:d,isLast:u===o.length,isLeague:!!a,mostSeats:n,arriving:Math.min(le,...h)},g=()=>this.#e(o.filter(w=>w!==c)),k=a?t("Each season"):t("Stage {number}",{number:u});return i`
        <div class="stage" role="group" aria-label=${k}>
          <div class="heading">
            <h3>${k}</h3>
            ${o.length>1?v(t("Remove"),g,{kind:"quiet small",label:t("Remove stage {number}",{number:u})}):l}
          </div>
          ${ca(c,f)}
          ${a?pa(a,s.stages[0].group_size??0):l}
          ${c.format==="knockout"?l:la(c,d)}
        </div>
      `},m=()=>this.#e([...o,ve("knockout",o[0].table_size)]);return i`
      ${Ct(o,c=>c,r)}
      ${a||o.length===tm?l:v(t("Add a stage"),m,{icon:"plus"})}
    `}preview(){let{stages:n,league:o,players:s}=this.typed,a=(r,m)=>i`<li>${Cn(this.typed,m)} <b>${r}</b></li>`;return i`
      <section class="preview" aria-label=${t("What will happen")}>
        <h2>${t("What will happen")}</h2>
        ${T(t("If this many play"),"players",{type:"number",value:this.firstGuess,min:2,max:le,optional:!0})}
        <ol class="stage-list">
          ${ra(n,s,!!o).map(a)}
        </ol>
        <p>${Mn(this.typed)}</p>
      </section>
    `}};async function nm(){let e=b()?.guest??!0?om:await sm();return{title:t("New tournament"),view:()=>i`<div class="narrow stack">
        <h1>${t("New tournament")}</h1>
        ${e()}
      </div>`}}var om=()=>i`
  <p class="note">
    <span>${t("An organiser needs an account.")}</span>
    <a class="button small" href=${de("/sign-up")}>${t("Sign up")}</a>
  </p>
`;async function sm(){let[e,n]=await Promise.all([Z(),qn()]),o=new jt(e,null),s=new Ue(Gn[0].settings,Gn[0].players),a=({name:c,hint:d,settings:u,players:h})=>{let f=()=>{s=new Ue(u,h),gt()};return i`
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
    ${Ie()} ${o.titleField()}
    <fieldset>
      <legend>${t("Begin from")}</legend>
      ${Gn.map(a)}
    </fieldset>
    ${se(s,s.preview())}
    <div>
      ${we(s.settings.league?t("Divisions and seasons"):t("Stages"),s.fields(o.title.max_players))}
      ${we(t("Start and sign-up"),[Dn(s.settings),Rt(s.settings)])}
      ${we(t("Clock and rounds"),se(s,jn(s.settings)))}
      ${we(t("Seeding and tie-breaks"),Un(s.settings,n))}
      ${we(t("Map and rules"),o.optionFields("ladder_presets"))}
    </div>
  `,m=async c=>{let d={...Oe(c),...s.stagesIn(c),...Wn(c,s.settings),...Yn(c,s.settings),...ut(c),...Hn(c),title:o.title.key,options:Re(o.title,c)};Fn(d.stages);let{id:u}=await p("POST /v1/tournaments",{},d);await N(`/tournaments/${u}`)};return()=>i`<div @input=${()=>s.follow()}>
      ${O(r(),t("Create tournament"),m,{kind:"card"})}
    </div>`}var am=12;async function rm({params:e}){let n=await p("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id});if(!Rn(n))return Ve(t("For organisers only"),t("Only a tournament's organisers can change its settings."));let[o,s]=await Promise.all([Z(),qn()]),a=o.find(({key:m})=>m===n.title),r=ke(n)||!a?im(n):mm(n,a,s);return{title:t("Tournament settings"),view:()=>i`
      <div class="narrow stack">
        <header>
          <h1>${t("Tournament settings")}</h1>
          <a href="/tournaments/${n.id}"><bdi>${n.name}</bdi></a>
        </header>
        ${se(n,r())}
      </div>
    `}}var im=e=>()=>O(wa(e),t("Save settings"),n=>$a(e,Bo(Oe(n),e)),{kind:"card"}),wa=({name:e,description:n})=>Ie({name:e,description:n});function mm(e,n,o){let{league:s,member_count:a}=e,r=e.status!=="registering",m=r&&!s?null:new Ue(e,a>1?a:am),c=s?t("The league has started, so its seeding and tie-breaks are fixed. Changes to the divisions apply from the next season."):t("The tournament has started, so its stages, seeding and tie-breaks are fixed. Running games keep their rules."),d=()=>i`
    ${r?i`<p class="note">${c}</p>`:l} ${wa(e)}
    ${m?.preview()}
    <div>
      ${m&&we(s?t("Divisions and seasons"):t("Stages"),m.fields(n.max_players))}
      ${r?we(t("Late sign-up"),Rt(e)):we(t("Start and sign-up"),[Dn(e),Rt(e)])}
      ${we(t("Clock and rounds"),jn(e))}
      ${r?l:we(t("Seeding and tie-breaks"),Un(e,o))}
      ${we(t("Map and rules"),qt(n,e.options))}
    </div>
  `,u=h=>{let f={...Oe(h),...m?.stagesIn(h),...Yn(h,e),...ut(h),...!r&&{...Wn(h,e),...Hn(h)}};Fn(f.stages??[]);let g=Bo(Re(n,h),e.options);return $a(e,{...Bo(f,e),...Object.keys(g).length&&{options:g}})};return()=>i`<div @input=${m?.follow}>
      ${O(d(),t("Save settings"),u,{kind:"card"})}
    </div>`}function Bo(e,n){let o=([s,a])=>JSON.stringify(a)!==JSON.stringify(n[s]);return Object.fromEntries(Object.entries(e).filter(o))}async function $a({id:e},n){if(!Object.keys(n).length)return ne(t("You changed nothing, so nothing was saved."));await p("PATCH /v1/tournaments/{tournament_id}",{tournament_id:e},n),ne(t("Saved.")),await N(`/tournaments/${e}`)}function ba(e,n){let{stages:o,league:s,organiser_id:a,organiser_username:r,co_organisers:m,starts_at:c}=e,d=n.find(({key:f})=>f===e.title),h=ue([...a&&r?[{account_id:a,username:r}]:[],...m]);return i`
    <details class="card explained" ?open=${!e.progress}>
      <summary>${s?t("How this league works"):t("How this tournament works")}</summary>
      <div class="stack">
        <ol class="stage-list">
          ${o.map((f,g)=>i`<li>${Cn(e,g)}</li>`)}
        </ol>
        <p>${Mn(e)} ${t("Running out of time forfeits the game.")}</p>
      </div>
    </details>
    <details class="card">
      <summary>${t("Rules and organisers")}</summary>
      ${Ae([...h?[[t("Organised by"),h]]:[],...c?[[t("Start time"),W(c)]]:[],[t("Vacation stops clocks"),e.allow_vacation?t("Yes"):t("No")],[t("Take-backs"),e.allow_take_backs?t("If the others agree"):t("No")],...d?Ft(d,e.options):[]])}
    </details>
  `}function ya({id:e,name:n}){let o=`${location.origin}/tournaments/${e}`,s=()=>navigator.share({title:n,url:o}).catch(()=>{});return i`
    <h3>${t("Share this tournament")}</h3>
    ${et(t("Link to this tournament"),o)}
    ${"share"in navigator?v(t("Share"),s):l}
  `}var zn=0,Ce=({progress:e})=>Array.from({length:e?.stage??0},(n,o)=>o+1),pt=(e,n)=>n.find(o=>String(o)===e.get("stage"))??n[n.length-1];function ht(e,n,o,s){let a=c=>c===zn?t("Overall"):Ds(e,c),r=c=>N(`?${new URLSearchParams({view:n,stage:c})}`),m=o.map(c=>q(c,a(c)));return i`
    <h2 class="on-paper">${a(s)}</h2>
    ${o.length>1?i`<div class="chooser">${se(n,Q(e.league?t("Season"):t("Stage"),"stage",m,{value:s,onChange:r}))}</div>`:l}
  `}var[_a,Co]=[50,200],H=_a,ka=()=>H=_a;function Ta(){return H=1/0,M()}function be(e){let n=()=>(H+=Co,M());return e?v(t("Show more"),n,{kind:"quiet"}):l}async function Ee(e,n,o=()=>!1){let s=[];for(let a;a!==null&&!o(s);){let r=await p(e,{limit:Co,...n,after:a});s.push(...r.items),a=r.next}return s}var Vn=(e,n)=>Ee(e,{...n,limit:Math.min(Co,H+1)},({length:o})=>o>H),Jn=({id:e},n)=>Ee("GET /v1/tournaments/{tournament_id}/rounds",{tournament_id:e,stage:n});async function Kn({id:e},n,o){let s={tournament_id:e,stage:n,after:`${n}-${o-1}`,limit:1},{items:a,next:r}=await p("GET /v1/tournaments/{tournament_id}/rounds",s);return{round:a.at(0),hasNext:r!==null}}var Nt=e=>[...new Set(e.map(({group:n})=>n))].sort((n,o)=>n-o).map(n=>[n,e.filter(({group:o})=>o===n)]);var Qn=({players:e})=>e.some(X),Mo=e=>!e.sealed||Qn(e),Xn=({tables:e})=>[...e.filter(Qn),...e.filter(n=>!Qn(n))],Zn=({absent:e,rank:n})=>e?t("absent"):n?ee(n):"";function eo(e,{group:n,hasPoints:o,wentOn:s}){let{number:a,players:r,unseated:m,correction_reason:c}=e,d=t("Table {number}",{number:a}),u=r.every(({rank:f,points:g})=>f===null&&g!==null),h=f=>i`
    <li class=${X(f)?"mine":l}>
      ${Zn(f)?i`<small>${Zn(f)}</small>`:l}
      <span class="sitter">${De(f)}</span>
      ${s?.has(f.counts_for)?i`<span class="gained">${z("arrow-right")}<span class="unseen">${t("goes on")}</span></span>`:l}
      ${o&&f.points!==null?i`<b>${xa(f.points)}</b>`:l}
    </li>
  `;return i`
    <section class="card seating" aria-label=${d}>
      <div class="heading">
        <h3>${d} ${n?i`<small>${n}</small>`:l}</h3>
        ${cm(e)}
      </div>
      <ol>
        ${[...r].sort((f,g)=>(f.rank??0)-(g.rank??0)).map(h)}
      </ol>
      ${m.length?i`<small>${t("Dealt again without {names}.",{names:ue(m)})}</small>`:l}
      ${u?i`<small>${t("This game counts for nothing, so its players are level.")}</small>`:l}
      ${c?i`<small>${t("Corrected by an organiser:")} <bdi>${c}</bdi></small>`:l}
    </section>
  `}var xa=e=>$("{points} pt","{points} pts",e,{points:_e(e)});function cm(e){if(!Mo(e))return i`<small
      >${e.finished?t("Over, and sealed"):t("In play, and sealed")}</small
    >`;let n=e.finished?t("See the game"):Qn(e)?t("Play"):t("Watch");return i`<a href="/games/${e.game_id}">${n}</a>`}function to({byes:e,bye_points:n,format:o}){if(!e.length)return l;let s=o==="knockout"?l:i`<b>${xa(n)}</b>`;return i`
    <section class="card seating">
      <h3>${$("With a bye","With byes",e.length)}</h3>
      <ol>
        ${e.map(a=>i`<li class=${X(a)?"mine":l}><span class="sitter">${De(a)}</span>${s}</li>`)}
      </ol>
    </section>
  `}var Go=e=>Ce(e).filter(n=>We(e,n).format==="knockout");async function Sa(e){let n=Go(e),o=(await Promise.all(n.map(a=>Jn(e,a)))).flat(),s=(a,r)=>{let m=lm(o[r+1]),c=a.stage===e.stages.length&&a.tables.length===1&&!a.byes.length;return i`
      <div class="stack">
        <h2>${c?t("Final"):ce(e,a.stage,a.round)}</h2>
        ${Xn(a).slice(0,H).map(d=>eo(d,{wentOn:m}))}
        ${to(a)}
      </div>
    `};return{file:n.length>1?"rounds.csv":`rounds.csv?stage=${n[0]}`,view:()=>i`
      <p class="faint">
        ${t("An arrow marks those who went on. They are seeded again for each round, so a table is known only when its round starts.")}
      </p>
      <div class="bracket sideways" role="region" aria-label=${t("Bracket")} tabindex="0">
        ${o.map(s)}
      </div>
      ${be(o.some(({tables:a})=>a.length>H))}
    `}}var lm=e=>new Set([...(e?.byes??[]).map(({account_id:n})=>n),...(e?.tables??[]).flatMap(({players:n,unseated:o})=>[...n.map(({counts_for:s})=>s),...o.map(({account_id:s})=>s)])]);var dm=t("Each row says how its player did against each other one: W came above them, L below, and D level. A dot is a game that is not counted yet."),um=t("Each round shows the player's place at their table, the points for it, and their opponents by their numbers in this table.");async function Oa(e,n){let o=Ce(e).filter(f=>We(e,f).format!=="knockout"),s=pt(n,o),[a,r]=await Promise.all([Ee("GET /v1/tournaments/{tournament_id}/standings",{tournament_id:e.id,stage:s}),Jn(e,s)]),m=r.map(pm),c=We(e,s).format==="round_robin",d=Nt(a),u=Nt(d.flatMap(([,f])=>f).slice(0,H)),h=([f,g],k)=>{let[,w]=d[k],P=d.length>1?lt(e,f):"",R=c?w.map(Y=>hm(Y,m)):gm(m,w);return i`${P?i`<h3>${P}</h3>`:l}
    ${vm(P||t("Cross table"),g,R)}`};return{file:`cross-table.csv?stage=${s}`,view:()=>i`
      ${ht(e,"cross-table",o,s)}
      <p class="faint">${c?dm:um}</p>
      ${u.map(h)} ${be(a.length>H)}
    `}}var pm=e=>({round:e,sittings:new Map(e.tables.flatMap(n=>n.players.map(o=>[o.counts_for,{table:n,own:o}])))}),Ia=(e,n)=>Mo(e)?i`<a href="/games/${e.game_id}">${n}</a>`:n,hm=(e,n)=>({heading:i`${e.group_position}<span class="unseen"> ${e.username}</span>`,cell:o=>o===e?i`<span class="faint" aria-hidden="true">×</span>`:n.map(({sittings:s})=>{let[a,r]=[o,e].map(({account_id:m})=>s.get(m));return a&&a.table===r?.table?Ia(a.table,fm(a.own,r.own)):l})});function fm(e,n){if(e.points===null)return i`•<span class="unseen">${t("In play")}</span>`;let o=Number(n.absent)-Number(e.absent)||(n.rank??0)-(e.rank??0);return o>0?i`<b>${Gt("won, in one letter","W")}</b>`:o<0?i`<span class="lost">${Gt("lost, in one letter","L")}</span>`:Gt("drew, in one letter","D")}function gm(e,n){let o=new Map(n.map(s=>[s.account_id,s.group_position]));return e.map(({round:s,sittings:a})=>({heading:t("Round {round}",{round:s.round}),cell({account_id:r}){let m=g=>g.some(k=>k.account_id===r),c=a.get(r);if(m(s.byes))return`${t("Bye")} · ${_e(s.bye_points)}`;if(!c)return s.tables.some(({unseated:g})=>m(g))?t("absent"):"–";let{table:d,own:u}=c,h=d.players.filter(g=>g!==u).map(({counts_for:g})=>o.get(g)),f=u.points===null?t("In play"):[Zn(u),_e(u.points)].filter(Boolean).join(" · ");return i`${Ia(d,f)}<small
          >${t("v {opponents}",{opponents:h.join(", ")})}</small
        >`}}))}function vm(e,n,o){let s=a=>i`
    <tr class=${X(a)?"mine":l}>
      <th scope="row">
        <span><span class="faint">${a.group_position}</span>${De(a)}</span>
      </th>
      <td><b>${_e(a.points)}</b></td>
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
  `}var wm={asked:t("You have withdrawn."),no_show:t("You made no move in your game, so you were withdrawn."),not_checked_in:t("You did not check in, so it started without you."),removed:t("The organiser has removed you from this tournament."),replaced:t("Another player has taken your place."),suspended:t("You were withdrawn while your account was suspended.")};function Pa(e,n){let{your_game_id:o}=e,[s,...a]=ke(e)?[$m(e,n)]:ss(e)?bm(e,n):_m(e);return o&&a.unshift(i`<a class="button primary" href="/games/${o}">${t("Go to my game")}</a>`),i`
    <p class="entry" role="status">${s||l}</p>
    ${a.some(Boolean)?i`<div class="actions">${a.filter(Boolean)}</div>`:l}
  `}function $m({status:e,winners:n},{line:o}){return e!=="finished"||!o?"":n.some(X)?t("You won. Well played!"):t("You came {place}.",{place:ee(o.position)})}function bm(e,n){let o=()=>p("POST /v1/tournaments/{tournament_id}/check-in",{tournament_id:e.id}),s=n.queuePlace&&t("You are {place} on the waiting list.",{place:ee(n.queuePlace)});if(as(e))return[D(s,t("Check in before the start, or it starts without you.")),G(t("Check in"),o,{kind:"primary"}),Ea(e)];if(n.line?.fate==="eliminated")return[t("You are out. Thank you for playing.")];let a=e.check_in_open&&t("You have checked in.");return[D(s||ym(e,n),a),Ea(e)]}function ym({progress:e,league:n,your_game_id:o},{line:s,hasBye:a,isSeated:r}){return e?o?t("Your game is on."):a?t("You have a bye in this round, which counts as a win."):r?t("Your game is over. The round goes on until every table has finished."):!s&&n?t("You play from the next season, in the bottom division."):e.round_running?t("You have no game in this round. You will be told when you have one."):s?.fate==="advanced"?t("You go on to the next stage."):s?.fate==="promoted"?t("You go up a division."):s?.fate==="relegated"?t("You go down a division."):t("You will be told when you have a game."):t("You have a place.")}function _m(e){let{id:n,you:o,access:s,takes_entries:a,league:r,member_count:m,max_players:c}=e,d={tournament_id:n},u=y=>G(y,()=>p("POST /v1/tournaments/{tournament_id}/join",d),{kind:"primary"}),h=m>=c;if(o?.status==="invited"){let y=()=>p("POST /v1/tournaments/{tournament_id}/leave",{...d,if_status:"invited"}),E=(h||!a)&&t("If you accept, you go on the waiting list.");return[D(t("You are invited."),E),u(t("Accept")),G(t("Decline"),y)]}let f=o?.left_reason,g=f?wm[f]:"",k=o?.has_a_place&&!r;if(f==="replaced"||o?.status==="removed"&&!Be(e))return[g];if(!a&&!k)return[D(g,t("Sign-up has closed."))];let P=s==="open"||f&&f!=="asked"||Be(e),R=b();if(!R||R.guest)return[P?t("Tournaments are for players with an account."):t("You need an account and an invitation to join."),i`<a class="button primary" href=${de("/sign-up")}>${t("Sign up")}</a>`,i`<a class="button" href=${de("/sign-in")}>${t("Sign in")}</a>`];if(!P)return[D(g,t("You need an invitation to join. Ask the organiser to invite your username, {username}.",{username:R.username}))];if(k)return[D(g,t("You can rejoin, and your results stand.")),u(t("Rejoin"))];let Y=r?t("Newcomers play from the next season."):t("You can still join, from the next round.");return[D(g,e.progress&&Y),u(h?t("Join the waiting list"):t("Join"))]}function Ea(e){let{id:n,you:o,your_game_id:s,progress:a,access:r,waiting_count:m}=e,c=_(u=>p("POST /v1/tournaments/{tournament_id}/leave",{tournament_id:n,if_status:o?.status==="waiting"?"waiting":"active",after_this_game:!s||u.isOn("after_this_game")})),d={title:t("Withdraw from this tournament?"),text:D(s&&t("This resigns your running game, unless you finish it first."),a?t("You get no more games, and your results so far stand."):t("You give up your place."),m&&o?.status==="active"&&e.takes_entries&&t("Someone on the waiting list takes it."),r!=="open"&&!Be(e)&&t("You will need a new invitation to return.")),fields:s?A(t("Let me finish my game first"),"after_this_game",{on:!0}):void 0,yes:t("Withdraw")};return v(t("Withdraw"),()=>S(d,c),{kind:"quiet"})}var no=500,Lo={id:"",stretches:new Map};async function Aa(e){let n=[];for(let r=Math.floor(e.last_feed_seq/no);r>=0&&n.length<=H;r--)n.push(...await km(e,r));let o=n.slice(0,H),s=n.length>o.length,a=r=>{let m=r.type==="ruling_made"||r.type==="result_annulled"?r.data.reason:r.type==="announced"&&r.data.text;return i`
      <div class="row">
        <span class="lines">
          <span>${Ra(e,r)}</span>
          ${m?i`<span class="said quoted" dir="auto" .textContent=${m}></span>`:l}
          <small
            >${W(r.at)}
            ${r.game_id?i`· <a href="/games/${r.game_id}">${t("See the game")}</a>`:l}</small
          >
        </span>
      </div>
    `};return{view:()=>i`
      <h2 class="on-paper">${t("News")}</h2>
      ${x(o.map(r=>({...r,id:r.seq})),a,t("Nothing has happened yet."))}
      ${be(s)}
    `}}async function km(e,n){Lo.id!==e.id&&(Lo={id:e.id,stretches:new Map});let{stretches:o}=Lo,s=o.get(n);if(s)return s;let a={tournament_id:e.id,after:String(n*no),limit:no},{items:r}=await p("GET /v1/tournaments/{tournament_id}/feed",a),m=r.filter(c=>Ra(e,c)).reverse();return r.length===no&&o.set(n,m),m}function Ra(e,n){let o=ue(n.players);switch(n.type){case"announced":case"ruling_made":return rn(n);case"result_annulled":return t("A result was struck out.");case"game_dropped":return t("A game was cancelled, and counts for nothing.");case"member_joined":return t("{names} joined.",{names:o});case"member_left":return Tm(n.data.reason,o);case"settings_changed":return xm(n.data.fields);case"check_in_opened":return t("Check-in opened.");case"tournament_started":return t("Play began.");case"round_started":return t("{round} started.",{round:ce(e,n.data.stage,n.data.round)});case"round_finished":return t("{round} ended.",{round:ce(e,n.data.stage,n.data.round)});case"stage_finished":return n.data.is_a_season&&t("Season {number} was won by {names}.",{number:n.data.stage,names:o});case"tournament_finished":return $("The winner is {names}.","The winners are {names}.",n.players.length,{names:o});case"tournament_cancelled":return t("The tournament was called off.")}}var Tm=(e,n)=>({no_show:t("{names} did not turn up, and was withdrawn.",{names:n}),not_checked_in:t("{names} did not check in.",{names:n}),removed:t("{names} was removed.",{names:n}),replaced:t("{names} was replaced.",{names:n})})[e]??t("{names} withdrew.",{names:n});function xm(e){return e.includes("round_deadline")?t("The round's deadline was changed."):e.includes("starts_at")?t("The start time was changed."):e.includes("seeds")?t("The seeds were set."):t("The settings were changed.")}var Fo={basis:"",part:{}};async function Na(e){let{you:n,progress:o,waiting_count:s,last_feed_seq:a,your_game_id:r}=e,m=JSON.stringify([n,o,s,r,o?.round_running||a]);return m!==Fo.basis&&(Fo={basis:m,part:await Sm(e)}),Fo.part}async function Sm(e){let{id:n,you:o,progress:s,your_game_id:a}=e,r={tournament_id:n},m=u=>u.some(X);if(o?.status==="waiting")return{queuePlace:(await Ee("GET /v1/tournaments/{tournament_id}/members",r,m)).filter(({status:h})=>h==="waiting").findIndex(X)+1};if(!s||!o?.has_a_place||a)return{};let[c,d]=await Promise.all([Ee("GET /v1/tournaments/{tournament_id}/standings",r,m),s.round_running?Kn(e,s.stage,s.round):null]);return{line:c.find(X),hasBye:d?.round?.byes.some(X),isSeated:d?.round?.tables.some(({players:u})=>m(u))}}function Ba(e){let{id:n,status:o,progress:s,starts_at:a}=e,[r,m]=Om(e),c=s?s.round_deadline??s.next_round_at:a,d=c&&!ke(e)&&Ke(c)>0;return i`
    <div class="heading wrapping">
      <h2>${o==="finished"?z("trophy"):l} ${r}</h2>
      ${d?i`<span class="pill">${Pe(c)}</span>`:l}
    </div>
    <p>
      ${m}
      ${d?i`<a href="/v1/tournaments/${n}/calendar.ics" download="tournament.ics">${t("Add to calendar")}</a>`:l}
    </p>
  `}function Om(e){let{status:n,progress:o,winners:s,finished_at:a}=e;if(a){let u={date:K(a)};return n==="cancelled"?[t("Called off"),t("It was called off on {date}.",u)]:[t("Won by {names}",{names:ue(s)}),t("It ended on {date}.",u)]}if(!o)return[e.check_in_open?t("Check-in is open"):e.access==="open"?t("Sign-up is open"):t("By invitation only"),Im(e)];let{stage:r,round:m,rounds:c,round_deadline:d}=o;return o.round_running?[c?t("Round {round} of {rounds}",{round:m,rounds:c}):ce(e,r,m),d?t("The round ends by {time}. Unfinished games are then decided as they stand.",{time:W(d)}):t("The round ends when its last game does.")]:[Em(e,o),Pm(e,o)]}function Im(e){let{starts_at:n,check_in_seconds:o,check_in_open:s,member_count:a,max_players:r,waiting_count:m}=e,c=n&&new Date(Date.parse(n)-1e3*o).toISOString();return D(r<le&&$("Places taken: {taken} of {count}.","Places taken: {taken} of {count}.",r,{taken:a}),m&&$("{count} player waits for a place.","{count} players wait for a place.",m),n&&t("It starts on {time}, in your time zone.",{time:W(n)}),!n&&(Be(e)?t("Share the link below. When everyone has joined, start it from Organise."):t("It starts when the organiser says so.")),c&&o&&!s&&t("Players must check in, from {time}.",{time:W(c)}))}function Em(e,{stage:n,round:o,stage_finished:s}){return!o&&!s?t("About to begin"):t("{round} is over",{round:s?je(e,n):ce(e,n,o)})}function Pm(e,{next_round_at:n,next_round_paired:o,stage_finished:s}){let a=e.league&&s,r=a&&e.winners.length&&t("It was won by {names}.",{names:ue(e.winners)});return n?D(r,a?t("The next season starts on {time}.",{time:W(n)}):t("The next round starts on {time}.",{time:W(n)})):!o||!e.review_pairings?D(r,a?t("The next season is paired once it has enough players."):t("The next round is being paired.")):D(r,Be(e)?t("The next round's pairings wait for you, in Organise."):t("The next round waits for the organiser to start it."))}var Am={asked:t("withdrawn"),no_show:t("did not turn up"),not_checked_in:t("did not check in"),removed:t("removed"),replaced:t("replaced"),suspended:t("withdrawn")};async function Ca({id:e,progress:n,check_in_open:o}){let s=await Vn("GET /v1/tournaments/{tournament_id}/members",{tournament_id:e}),a=s.slice(0,H),r=m=>{let c=[X(m)&&t("you"),m.bot_level&&t("a house bot"),m.seed&&t("seed {seed}",{seed:m.seed}),m.status==="waiting"&&t("on the waiting list"),m.left_reason&&Am[m.left_reason]];return i`
      <a class="row" href=${Te(m.username)}>
        <span class="lines"
          ><b><bdi>${m.username}</bdi></b
          ><small>${c.filter(Boolean).join(", ")}</small></span
        >
        ${o&&m.checked_in?i`<span class="pill gained">${t("checked in")}</span>`:l}
      </a>
    `};return{file:n?"standings.csv":void 0,view:()=>i`
      <h2 class="on-paper">${t("Players")}</h2>
      ${x(a,r,t("Nobody has joined yet."))} ${be(s.length>a.length)}
    `}}var Rm=t("Every table has the same deals, so each game is sealed until the round ends: only its own players can open it. Points can change until then.");async function Ma(e,n){let o=Ce(e),s=pt(n,o),a=s===e.progress?.stage?e.progress.round:0,r=Number(n.get("round")?.match(/^\d{1,3}$/))||a||1,{round:m,hasNext:c}=await Kn(e,s,r),d=!e.league&&Ye(e.stages,s-1),u=(h,f,g)=>i`<a class="button square" href="?view=rounds&stage=${s}&round=${h}" aria-label=${g}
      >${z(f)}</a
    >`;return{file:`rounds.csv?stage=${s}`,view:()=>i`
      ${ht(e,"rounds",o,s)}
      <div class="heading">
        <h2>${d?t("Final"):t("Round {round}",{round:r})}</h2>
        <div class="actions">
          ${r>1?u(r-1,"chevron-left",t("Previous round")):l}
          ${c?u(r+1,"chevron-right",t("Next round")):l}
        </div>
      </div>
      ${m?Nm(e,m):i`<p class="empty">${t("This round has not been played.")}</p>`}
    `}}function Nm(e,n){let{tables:o,format:s}=n,a=dt(e,o),r=m=>eo(m,{group:a(m),hasPoints:s!=="knockout"});return i`
    ${o.some(({sealed:m})=>m)?i`<p class="note">${Rm}</p>`:l}
    <div class="seatings">${Xn(n).slice(0,H).map(r)} ${to(n)}</div>
    ${be(o.length>H)}
  `}var Ga="GET /v1/tournaments/{tournament_id}/standings",Bm={advanced:t("goes on"),eliminated:t("out"),promoted:t("goes up"),relegated:t("goes down")},Cm={left:t("withdrawn"),removed:t("removed")};async function Fa(e,n){let{id:o,league:s,status:a}=e,r=Ce(e),m=!s&&r.length>1?[zn]:[],c=a==="finished"?[...r,...m]:[...m,...r],d=pt(n,c),u=d===zn?null:We(e,d),h={tournament_id:o,stage:d||void 0},f=u?.format==="round_robin"&&!s,g=await(f?Ee(Ga,h):Vn(Ga,h));f&&g.sort((R,Y)=>R.group-Y.group);let k=!!u&&g.some(({group:R})=>R>1),w=g.slice(0,H),P=([R,Y])=>i`
    <h3>${lt(e,R)}</h3>
    ${La(e,u,Y,lt(e,R))}
  `;return{file:d?`standings.csv?stage=${d}`:"standings.csv",view:()=>i`
      ${ht(e,"standings",c,d)}
      ${k?Nt(w).map(P):La(e,u,w)}
      ${be(g.length>w.length)}
      <section class="stack explained faint">
        <h3>${t("How the order is decided")}</h3>
        ${u?ga(e,u,k):i`<p>${t("Whoever reached a later stage stands higher. Within a stage, its own standings decide.")}</p>`}
      </section>
    `}}function La(e,n,o,s){let a=n&&n.format!=="knockout",r=a?e.tie_breaks.map(c=>qe[c]):[],m=c=>i`
    <tr class=${X(c)?"mine":l}>
      <td class="number">${s?c.group_position:c.position}</td>
      <th scope="row">
        ${De(c)} ${Mm(c,!!n)}
        <small
          >${[Cm[c.status],n&&fa(c)].filter(Boolean).join(", ")}</small
        >
      </th>
      ${a?i`<td class="number"><b>${_e(c.points)}</b></td>`:l}
      ${n?i`<td class="number">${c.wins}/${c.games}</td>`:i`<td class="number faint"><small>${je(e,c.stage)}</small></td>`}
      ${r.map(({valueOf:d})=>i`<td class="number roomy">${d(c)}</td>`)}
    </tr>
  `;return i`
    <table class="card standings placings" aria-label=${s??t("Standings")}>
      <thead>
        <tr>
          <th class="number"><span class="unseen">${t("Place")}</span></th>
          <th>${t("Player")}</th>
          ${a?i`<th class="number">${t("Points")}</th>`:l}
          <th class="number">${n?t("Won"):t("Reached")}</th>
          ${r.map(({name:c})=>i`<th class="number roomy">${c}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${o.map(m)}
      </tbody>
    </table>
  `}function Mm({has_won:e,fate:n},o){return e?i`<span class="pill bright">${t("winner")}</span>`:!n||!o?l:i`<span class="pill ${n==="advanced"||n==="promoted"?"gained":"faint"}"
    >${Bm[n]}</span
  >`}var[Gm,Lm]=[3e3,15e3],Do=200;function Da(e,n){if(n.aborted)return;let o=async()=>{if(document.hidden)return;let a=await p("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id}).catch(()=>e);!n.aborted&&JSON.stringify(a)!==JSON.stringify(e)&&M()},s=setInterval(o,Fm(e)?Gm:Lm);n.addEventListener("abort",()=>clearInterval(s)),document.addEventListener("visibilitychange",o,{signal:n}),ze.whenAnyComes(o,n)}function Fm({clock:e,progress:n,finished_at:o,member_count:s,review_pairings:a}){let r=n&&!n.round_running&&!n.next_round_at&&!(a&&n.next_round_paired);return!o&&s<=Do&&(e.bank_seconds<=U||r)}function Dm(e){let{progress:n}=e,o=Go(e).length;return[["standings",t("Standings"),Fa,n],["rounds",t("Rounds"),Ma,n],["bracket",t("Bracket"),Sa,o],["cross-table",t("Cross table"),Oa,n&&n.stage>o],["players",t("Players"),Ca,!0],["news",t("News"),Aa,!0]].filter(([,,,a])=>a).map(([a,r,m])=>({key:a,name:r,read:m}))}async function Wm({params:e,query:n,signal:o,isReload:s}){s||ka();let a=await p("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id}),r=Dm(a),m=r.find(({key:k})=>k===n.get("view"))??r[0],[c,d,u,h]=await Promise.all([Z(),Na(a),m.read(a,n),ke(a)||a.member_count>Do?[]:Ne(a)]);Da(a,o);let f=k=>i`<a href="?view=${k.key}" aria-current=${k===m?"page":l}
      >${k.name}</a
    >`,g=i`<div class="stack aside">
    ${ya(a)} ${ba(a,c)}
  </div>`;return{title:a.name,view:()=>i`
      ${Ym(a,c)}
      <div class="tournament">
        <section class="card now" aria-label=${t("Now")}>
          ${Ba(a)} ${Pa(a,d)} ${bs(h)}
        </section>
        ${a.progress?l:g}
        <div class="stack results">
          <nav class="tabs" aria-label=${t("Views of the tournament")}>${r.map(f)}</nav>
          ${Yo(u.view)} ${jm(a,u)}
        </div>
        ${a.progress?g:l}
      </div>
    `}}function Ym(e,n){let{id:o,name:s,description:a}=e;return i`
    <header class="heading wrapping">
      <div>
        <h1><bdi>${s}</bdi></h1>
        <p class="faint">${Nn(e,n)}</p>
      </div>
      ${Rn(e)?i`<div class="actions">
              <a class="button" href="/tournaments/${o}/organise"
                >${z("users")}${t("Organise")}</a
              >
              <a class="button" href="/tournaments/${o}/settings"
                >${z("settings")}${t("Edit")}</a
              >
            </div>`:l}
    </header>
    ${a?i`<p class="said" dir="auto" .textContent=${a}></p>`:l}
  `}var jm=({id:e},{file:n})=>i`
  <div class="actions">
    ${n?i`<a class="button small" href="/v1/tournaments/${e}/${n}" download=${n.split("?")[0]}>${z("download")}${t("Download as CSV")}</a>`:l}
    ${v(t("Print"),()=>Ta().then(()=>print()),{kind:"small"})}
  </div>
`;export{Ja as openAdmin,sr as openGroup,Ya as openGroups,hr as openImport,br as openInvitationLink,Ur as openLadder,Jr as openLadders,ni as openMember,xi as openNewLadder,nm as openNewTournament,vi as openOrganising,Wm as openTournament,Li as openTournamentOrganising,rm as openTournamentSettings,Yi as openTournaments};
