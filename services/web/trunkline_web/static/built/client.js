// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
import{$ as Ro,$a as ct,A as it,Aa as Nt,Ab as mr,B as k,Ba as qe,Bb as ur,C as tt,Ca as ye,Cb as yt,Da as Ts,Db as Ss,E as _s,Ea as Jo,F as Et,Fa as J,G as H,Ga as ft,H as Mo,Ha as qt,Hb as As,I as pn,Ia as x,J as fn,Ja as $e,K as Fe,Ka as V,Kb as dr,L as Io,La as gt,Lb as _n,M as xs,Ma as St,N as gn,Na as Ke,Nb as hr,O as et,Oa as Kt,Ob as xn,P as Eo,Pa as ke,Pb as Ve,Q as Po,Qa as kn,Qb as Tn,Ra as zo,Rb as Ze,S as q,Sa as Rt,Sb as On,T as Co,Ta as ve,Tb as Sn,U as Lo,Ua as be,Ub as An,V as No,Va as At,Vb as pr,Wa as N,Wb as Mn,X as w,Xa as Qo,Xb as Oe,Y as wn,Ya as oe,Z as pt,Za as Xo,Zb as fr,_ as Pt,_a as _e,a as dt,aa as P,ab as xe,ac as gr,b as ht,ba as Ct,bb as vn,bc as wr,c as un,ca as Bo,cb as tr,d as _o,da as Yo,db as Os,dc as yr,e as pe,ea as Do,eb as er,ec as Ms,f as l,fa as Wo,fb as bn,fc as $r,g as A,ga as ge,gb as nr,gc as kr,h,ha as jo,hb as sr,i as xo,ia as Ho,j as fe,ja as we,jb as z,k as X,ka as G,kb as Bt,kc as vr,l as To,la as Go,lb as or,lc as br,m as Ot,ma as M,mc as _r,n as Oo,na as K,nb as Te,nc as nt,o as E,oa as Fo,ob as Vt,pa as Ue,pb as rr,q as dn,qa as F,qb as Zt,r as So,ra as U,rb as wt,s as Ft,sa as Lt,sb as ar,t as vt,ta as Uo,u as hn,ua as qo,ub as ir,v as Ao,va as yn,vb as lt,w as Ut,wa as Ko,wb as bt,x as It,xa as Vo,xb as cr,ya as Zo,z as s,za as $n,zb as lr}from"./chunk.js";var sc=5e3,Je=new Map,Is=new AbortController,In=()=>`turn.${P()?.id}.`;function xr(){let e=()=>{for(let t of un(In()))Pn(t)?.catch(()=>{})};e(),pe(()=>{Is.abort(),Is=new AbortController,Je.clear(),e()})}function Tr(e,t){return ht(In()+e,{key:Ro(),turn:t,at:Date.now()}),Pn(e)}var Or=e=>dt(Es(e)),En=e=>ht(Es(e),null),Es=e=>`lost-turn.${P()?.id}.${e}`;function Pn(e){let t=dt(In()+e);if(t)return Je.has(t.key)||Je.set(t.key,oc(e,t)),Je.get(t.key)}async function oc(e,{key:t,turn:n,at:o=0}){let[r,a]=[In()+e,Es(e)],i=()=>dt(r)?.key===t&&ht(r,null),c=()=>w("POST /v1/games/{game_id}/turns",{game_id:e},n,t);try{let m=await pt(c,Is.signal,ac);return i(),G.refresh(),m}catch(m){if(!(m instanceof q))throw m;if(i(),o<performance.timeOrigin||Date.now()-o>sc){let u=rc(m);ht(a,u),K(u,`/games/${e}`)}throw m}finally{Je.delete(t)}}var rc=({status:e,message:t})=>e===409?s("A turn that you made while offline was not played. The game had moved on when it arrived."):s("A turn that you made while offline was not played. {why}",{why:t}),ac=e=>Co(e)&&e.status!==500;var Sr=()=>"serviceWorker"in navigator&&"PushManager"in window,Cn=()=>dt(`push.${P()?.id}`);async function Ar(){let e=o=>new q({status:403,detail:o});if(await Notification.requestPermission()!=="granted")throw e(s("Notifications are blocked. Allow them in the browser's settings for this site."));let{id:t,active:n}=await Mr().catch(o=>{throw o instanceof q?o:e(s("This browser's push service did not answer."))});n||await Ir(t,{active:!0})}async function Ln(){Cn()&&Notification.permission==="granted"&&await Mr()}async function Mr(){let{vapid_public_key:e}=await Lt(),{pushManager:t}=await navigator.serviceWorker.ready,n=await t.getSubscription();n&&ic(n)!==e&&await n.unsubscribe();let r=(await t.subscribe({userVisibleOnly:!0,applicationServerKey:e})).toJSON(),a=await w("POST /v1/me/channels",{},{kind:"web_push",subscription:r}),i=await cc(Cn(),a);return ht(`push.${P()?.id}`,i.id),i}function ic({options:e}){let t=new Uint8Array(e.applicationServerKey??new ArrayBuffer(0));return btoa(String.fromCharCode(...t)).replaceAll("+","-").replaceAll("/","_").replaceAll("=","")}async function cc(e,t){if(!e||e===t.id)return t;let n=(await F("GET /v1/me/channels",{})).find(({id:a})=>a===e);if(!n)return t;let o=!!n.last_error,r=await Ir(t.id,{types:n.types,active:n.active||o});return await w("DELETE /v1/me/channels/{channel_id}",{channel_id:e}),r}var Ir=(e,t)=>w("PATCH /v1/me/channels/{channel_id}",{channel_id:e},t);var R=(e,t)=>Math.hypot(e.x-t.x,e.y-t.y),S=({from:e,to:t},n=.5)=>({x:e.x+n*(t.x-e.x),y:e.y+n*(t.y-e.y)}),W=(e,t,n)=>Math.max(t,Math.min(n,e));function Er(e,t){let{from:n,to:o}=t,r=(e.x-n.x)*(o.x-n.x)+(e.y-n.y)*(o.y-n.y);return R(e,S(t,W(r/(R(n,o)**2||1),.2,.8)))}function Yt(e,t){let[n,o]=[void 0,1/0];for(let r of e){let a=t(r);a<o&&([n,o]=[r,a])}return n}function Jt(e,t){let[n,o]=[e.map(({x:i})=>i),e.map(({y:i})=>i)],[r,a]=[Math.min(...n)-t,Math.min(...o)-t];return{x:r,y:a,width:Math.max(...n)+t-r,height:Math.max(...o)+t-a}}var mt=e=>e.map(({from:t,to:n})=>`M${B(t)}L${B(n)}`).join(""),Ps=e=>`M${e.map(B).join("L")}`,B=({x:e,y:t})=>`${e.toFixed(1)} ${t.toFixed(1)}`,_t=(e,t)=>Math.atan2(t.y-e.y,t.x-e.x)*180/Math.PI,Dt=({x:e,y:t},n,o)=>({x:e-n/2,y:t-o/2,width:n,height:o}),zt=(e,t)=>t.filter(({x:n,y:o,width:r,height:a})=>e.x<n+r&&n<e.x+e.width&&e.y<o+a&&o<e.y+e.height).length;function re(e,t){let[n,o]=[e.x+e.width/2,e.y+e.height/2],r=0;for(let{from:a,to:i,width:c}of t){let[m,u]=[(e.width+c)/2,(e.height+c)/2],[d,p]=[i.x-a.x,i.y-a.y];if(Math.abs(a.x+d/2-n)>m+Math.abs(d)/2||Math.abs(a.y+p/2-o)>u+Math.abs(p)/2)continue;Math.abs((n-a.x)*p-(o-a.y)*d)<=m*Math.abs(p)+u*Math.abs(d)&&r++}return r}var Wt=(e,t)=>e.map(({from:n,to:o})=>({from:n,to:o,width:t})),ae=e=>({from:e,to:e}),Nn=(e,{x:t,y:n,width:o,height:r})=>t>=e.x&&n>=e.y&&t+o<=e.x+e.width&&n+r<=e.y+e.height,ze=(e,t,n=0)=>({...t,x:W(t.x,e.x+n,e.x+e.width-t.width-n),y:W(t.y,e.y+n,e.y+e.height-t.height-n)});var lc={transamerica:["usa","europe"],"first-journey":["usa","europe"]},Cs=new Map;async function Rn({title:e,key:t}){let n=`${e}-${t}`;if(!lc[e]?.includes(t)||Cs.has(n))return;let o=await yn(`scenery/${n}.json`);o&&Cs.set(n,o)}function Pr({map:e,ground:t}){let n=Cs.get(`${e.title}-${e.key}`);return n?A`<g transform="scale(${t.unit.x} ${t.unit.y})">
    <path class="shallows" d=${n.land} />
    <path class="land" d=${n.land} />
    <path class="borders" d=${n.borders} />
  </g>`:mc(t.links)}function mc(e){let t=e.map(({from:o,to:r})=>R(o,r)).sort((o,r)=>o-r),n=Math.max(.9*t[t.length>>1],60);return A`
    <path class="island-shallows" d=${mt(e)} stroke-width=${n+16} />
    <path class="island" d=${mt(e)} stroke-width=${n} />
  `}var Ls=()=>dt("theme")??"auto";function Cr(e){ht("theme",e),Ns()}function Ns(){document.documentElement.dataset.theme=Ls()}var Bn=()=>matchMedia("(prefers-reduced-motion: reduce)").matches;var Lr=3,Yn=class{#t=null;bounds={x:0,y:0,width:1,height:1};width=1;height=1;footroom=0;get whole(){let{x:t,y:n,width:o,height:r}=this.bounds,a=Math.max(1,this.height-this.footroom),i=Math.min(this.width/o,a/r,Lr/2);return{x:t+o/2,y:n+(r+this.footroom/i)/2,scale:i}}get isZoomed(){return this.#t!==null}get shot(){return this.#t?this.#e(this.#t):this.whole}set shot(t){this.#t=t.scale>1.01*this.whole.scale?this.#e(t):null}toScreen(t,{x:n,y:o,scale:r}=this.shot){return{x:(t.x-n)*r+this.width/2,y:(t.y-o)*r+this.height/2}}toBoard(t){let{x:n,y:o,scale:r}=this.shot;return{x:(t.x-this.width/2)/r+n,y:(t.y-this.height/2)/r+o}}moved(t,n,o){let{x:r,y:a}=this.toBoard(t),i=W(o,this.whole.scale,Lr);return{x:r-(n.x-this.width/2)/i,y:a-(n.y-this.height/2)/i,scale:i}}framing(t,n){let{x:o,y:r,width:a,height:i}=Jt(t,70),c=Math.min(n,this.width/a,this.height/i);return{x:o+a/2,y:r+i/2,scale:c}}#e({x:t,y:n,scale:o}){let r=this.whole,a=Math.min(60,400*Math.max(0,o/r.scale-1)),i=Math.max(0,this.bounds.width/2-(this.width/2-a)/o),c=Math.max(0,this.bounds.height/2-(this.height/2-a)/o);return{x:W(t,r.x-i,r.x+i),y:W(n,r.y-c,r.y+c),scale:o}}};var Nr={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}},Rr={PageDown:1,n:1,PageUp:-1,p:-1},Br=(e,t)=>Yt(e,n=>R(S(n),t));function Yr(e,t,n){if(e in Rr)return n.at((n.indexOf(t)+Rr[e])%n.length);if(!(e in Nr))return;let[o,r]=[Nr[e],S(t)];return Yt(n,i=>{let{x:c,y:m}=S(i),u=(c-r.x)*o.x+(m-r.y)*o.y,d=Math.abs((c-r.x)*o.y-(m-r.y)*o.x);return u>1?u+2*d:1/0})??t}var uc=8;function Dr(e,t){let n=new Map,o=!1;function r({clientX:a,clientY:i}){let{left:c,top:m}=e.getBoundingClientRect();return{x:a-c,y:i-m}}e.addEventListener("pointerdown",a=>{a.button||a.target.closest("button")||(e.setPointerCapture(a.pointerId),n.set(a.pointerId,r(a)),o=n.size>1)}),e.addEventListener("pointermove",a=>{let[i,c]=[n.get(a.pointerId),r(a)];if(!i||!(o||=R(i,c)>uc))return;let m=[...n].find(([d])=>d!==a.pointerId)?.[1];if(n.set(a.pointerId,c),!m)return t.move(i,c,1);let u=R(m,c)/(R(m,i)||1);t.move(S({from:i,to:m}),S({from:c,to:m}),u)}),e.addEventListener("pointerup",a=>{n.delete(a.pointerId)&&!o&&t.tap(r(a),a.pointerType==="touch")}),e.addEventListener("pointercancel",({pointerId:a})=>n.delete(a)),e.addEventListener("touchmove",a=>a.preventDefault(),{passive:!1}),e.addEventListener("wheel",a=>{a.preventDefault();let i=a.deltaY*(a.deltaMode?30:1)*(a.ctrlKey?.01:.002);t.move(r(a),r(a),Math.exp(-Math.max(-.4,Math.min(.4,i))))},{passive:!1})}var dc=Array.from({length:16},(e,t)=>{let n=t*Math.PI/8;return{right:Math.sin(n),below:-Math.cos(n),cost:t%4?1.5:0}}),hc={plain:[0,3],wanted:[0,6,14,24,36,50,66,84,104,128]},pc=e=>.3*e+.04*e**2,Wr=1e3,fc=.3,jr=document.createElement("canvas").getContext("2d");function Hr(e,t,n){let{names:o,ground:r,cityRadius:a,keepClear:i,betterClear:c,openings:m=[]}=e,{scale:u}=t.shot,d=_=>Rs(_,a,u),p=({x:_,y:D})=>({x:_*u,y:D*u}),[f,$,y]=[i,c,m].map(_=>_.map(({from:D,to:C,width:Mt})=>({from:p(D),to:p(C),width:Mt*u}))),g=o.map(_=>Dt(p(_.at),1.5*d(_),1.5*d(_))),{width:T,height:O}=r.bounds,Y=Dt(p(t.whole),Math.max(T*u,t.width),Math.max(O*u,t.height)),b=t.toScreen({x:0,y:0}),I={x:-b.x,y:-b.y,width:t.width,height:t.height},j=[],v=[{...n,x:n.x-b.x,y:n.y-b.y}],L=_=>2*zt(_,v)+zt(_,g)+re(_,f);for(let _ of o.toSorted((D,C)=>+C.wanted-+D.wanted)){if(!_.wanted&&u<fc)continue;let D=W(14*u,_.wanted?11:r.leastNameSize,15),C=_.wanted&&Nn(I,Dt(p(_.at),0,0)),Mt=gc(_,p(_.at),d(_),D).map(Z=>({...Z,box:ze(C?I:Y,Z.box,2)})),at=Yt(Mt,({box:Z,cost:se})=>se+Wr*L(Z)+(_.wanted?12:4)*re(Z,$)+(_.wanted?12:Wr)*re(Z,y));!at||!_.wanted&&L(at.box)+re(at.box,y)||(j.push({name:_,box:at.box,size:D}),v.push(at.box))}return j}var Rs=({wanted:e},t,n)=>e?Math.max(1.4*t*n,8):t*n;function gc({text:e,wanted:t},n,o,r){jr.font=`700 ${r}px Figtree, sans-serif`;let a=t?3.5:1,[i,c]=[jr.measureText(e).width+2*a,r+a];return hc[t?"wanted":"plain"].flatMap(m=>dc.map(({right:u,below:d,cost:p})=>{let f=o+1.5+m,$=n.x+u*f+W(1.5*u,-1,1)*i/2,y=n.y+d*f+W(3*d,-1,1)*c/2;return{box:Dt({x:$,y},i,c),cost:p+pc(m)}}))}var wc=12;function Fr(e,t,n,o){let{width:r,height:a}=t,i=t.toScreen({x:0,y:0}),c={x:0,y:0,width:r,height:a},m=e.map(({name:g,box:T,size:O})=>{let Y={...T,x:T.x+i.x,y:T.y+i.y};return{name:g,size:O,box:Y,city:t.toScreen(g.at)}}),u=m.filter(({name:g})=>g.wanted),d=u.filter(({city:g})=>Nn(c,Dt(g,0,0))),p=u.filter(g=>!d.includes(g)),f=[o];for(let g of d)f.push(g.box=ze(c,g.box,2));for(let g of p){let T=g.box=ze(c,g.box,wc),O=Math.sign(a/2-T.y)||1;for(;zt(T,f);)T.y+=O*(T.height+2);f.push(T)}let $=u.map(({box:g})=>g);return[m.filter(({name:g,box:T})=>!g.wanted&&!zt(T,$)).map(g=>A`<g class="name">${Ur(g)}</g>`),d.map(g=>A`<g class="name wanted ${g.name.kind}">${yc(g,Rs(g.name,n,t.shot.scale))}${Gr(g)}</g>`),p.map(g=>A`<g class="name wanted away ${g.name.kind}">${$c(g)}${Gr(g)}</g>`)]}var Ur=({name:e,box:t,size:n})=>A`<text x=${t.x+t.width/2} y=${t.y+t.height/2} font-size=${n}>${e.text}</text>`;function Gr(e){let{x:t,y:n,width:o,height:r}=e.box;return A`<rect x=${t} y=${n} width=${o} height=${r} rx="4" />${Ur(e)}`}var qr=({box:e,city:t})=>({x:W(t.x,e.x,e.x+e.width),y:W(t.y,e.y,e.y+e.height)});function yc(e,t){let n={from:e.city,to:qr(e)},o=S(n,Math.min(1,t/R(n.from,n.to)));return A`<path class="leader" d=${mt([{...n,from:o}])} />`}function $c(e){let t=qr(e),n=`translate(${B(t)}) rotate(${_t(t,e.city)})`;return A`<path d="M-3 -6L10 0L-3 6Z" transform=${n} />`}var Se=(e,t,n)=>A`
  <g class="tag ${n}" transform="translate(${B(e)})">
    <g><rect x="-7.5" y="-7.5" width="15" height="15" rx=${n.includes("costly")?2:7.5} /><text>${t}</text></g>
  </g>
`;function Ae(e,{x:t,y:n},o){let r=`animation-delay: ${e}ms; transform-origin: ${t}px ${n}px`;return A`<g class="arriving" .style=${r}>${o}</g>`}var Dn=(e,t)=>A`
  <path class="verdict-mark better" d=${mt(t)} />
  <path class="verdict-mark played" d=${mt(e)} />
`,Wn=(e,t)=>[...e.slice(-1).map(n=>({at:S(n),text:s("Played"),wanted:!0,kind:"played"})),...t.slice(-1).map(n=>({at:S(n),text:s("Better"),wanted:!0,kind:"better"}))],Kr=e=>A`
  <g class="beacon" transform="translate(${B(e)})"><g><circle r="13" /><circle r="13" /></g></g>
`;var Bs=40,Me=1.6,Vr=[{isRight:!0,isLow:!0},{isRight:!1,isLow:!0},{isRight:!0,isLow:!1},{isRight:!1,isLow:!1}];function Zr(e,{links:t,reach:n}){for(let o of[0,.25,.5,.75,1]){e.footroom=o*Bs;let{whole:r}=e,a=t.map(({from:c,to:m})=>({from:e.toScreen(c,r),to:e.toScreen(m,r),width:2*n*r.scale})),i=Vr.find(c=>!re(Ys(c,e,1),a));if(i)return i}return Vr[0]}function Ys({isRight:e,isLow:t},n,o=n.isZoomed?3:1){let[r,a]=[o*Bs,Bs];return{x:e?n.width-r:0,y:t?n.height-a:0,width:r,height:a}}var Jr=({isRight:e,isLow:t},n,o)=>l`
  <div class="zoom ${e?"right":"left"} ${t?"low":"high"}">
    ${V("plus",s("Zoom in"),()=>o(Me),{repeats:!0})}
    ${n?[V("minus",s("Zoom out"),()=>o(1/Me),{repeats:!0}),V("maximize",s("Show the whole board"),()=>o(0))]:h}
  </div>
`;var Ds=24,kc=16,vc=220,zr=["Enter"," "],Qr={"+":Me,"=":Me,"-":1/Me,0:0},Ie=e=>l`<game-board class="board" .scene=${e}></game-board>`,jt=e=>document.querySelector("game-board")?.lookAt(e),Ws=class extends HTMLElement{#t=new Yn;#e=null;#n=null;#s={key:"",placed:[]};#o=0;#r=null;#i="";#a=!0;#u=new ResizeObserver(([{contentRect:t}])=>{Object.assign(this.#t,{width:t.width||1,height:t.height||1}),this.#r=null,this.#a||=!!this.#e.focus?.length,this.#c()});constructor(){super(),Dr(this,{move:(t,n,o)=>{cancelAnimationFrame(this.#o),this.#t.shot=this.#t.moved(t,n,this.#t.shot.scale*o),this.#c()},tap:(t,n)=>this.#h(t,n)})}#l=()=>{this.#s.key="",this.#c()};connectedCallback(){this.#u.observe(this),document.fonts.addEventListener("loadingdone",this.#l)}disconnectedCallback(){document.fonts.removeEventListener("loadingdone",this.#l),this.#u.disconnect()}set scene(t){(this.#e?.ground!==t.ground||this.#e.chapter!==t.chapter)&&(cancelAnimationFrame(this.#o),this.#a=!0,this.#r=null),this.#t.bounds=t.ground.bounds,this.#e=t;let{names:n,keepClear:o,betterClear:r,openings:a}=t;this.#i=JSON.stringify([n,o,r,a]),this.#c()}lookAt(t){let n=this.#t,o=({x:r,y:a})=>Math.min(r,a,n.width-r,n.height-a)>Ds;!n.isZoomed||t.every(r=>o(n.toScreen(r)))||this.#w(n.framing(t,n.shot.scale))}#d(){let[{focus:t=[],ground:n},o]=[this.#e,this.#t],r=t.length?o.framing(t,.75*n.fingerScale):o.whole;o.shot=r.scale>1.25*o.whole.scale?r:o.whole,this.#a=o.width===1}#c(){let[t,n]=[this.#e,this.#t],o=this.#r??=Zr(n,t.ground);this.#a&&this.#d();let{scale:r}=n.shot,[a,i]=[n.toScreen({x:0,y:0}),Ys(o,n)],c=[a.x,a.y].map($=>Math.round($/kc)),m=[r,c,n.width,n.height,this.#i].join();m!==this.#s.key&&(this.#s={key:m,placed:Hr(t,n,i)});let u=this.#m(),d=`translate(${B(a)}) scale(${r})`,p=u?s("Move with the arrow keys, and choose with Enter."):"";this.style.setProperty("--pixel",(1/r).toFixed(1));let f=l`
      ${Jr(o,n.isZoomed,$=>this.#y($))}
      <svg
        class="view"
        tabindex="0"
        role=${u?"listbox":"img"}
        aria-label="${t.description} ${p}"
        aria-multiselectable=${u?"true":h}
        aria-activedescendant=${u?`target-${u.id}`:h}
        @keydown=${$=>this.#f($)}
      >
        <g transform=${d} aria-hidden="true">
          ${fe([t.ground],()=>Pr(t))} ${fe([t],()=>t.drawing)}
        </g>
        <g aria-hidden="true">
          ${Fr(this.#s.placed,n,t.cityRadius,i)}
        </g>
        <g transform=${d} role="none">
          ${fe([t],()=>this.#p())}
          <g aria-hidden="true">${t.beacon?Kr(t.beacon):null}</g>
          ${u?A`<path class="cursor" aria-hidden="true" d=${mt([u])} />`:null}
        </g>
      </svg>
    `;xo(f,this)}#p(){return Ot(this.#e.targets,({id:t})=>t,t=>A`<circle
        class="target" role="option" id="target-${t.id}"
        aria-label=${t.label} aria-selected=${t.chosen}
        cx=${S(t).x} cy=${S(t).y} r="9"
        @click=${({detail:n})=>n||this.#g(t)}
      />`)}#m(){let{targets:t,names:n}=this.#e,o=n.find(({wanted:r})=>r)?.at??this.#t.shot;return Br(t,this.#n??o)}#h(t,n){let[o,{targets:r,ground:a,beacon:i}]=[this.#t,this.#e],[c,{scale:m}]=[o.toBoard(t),o.shot],u=Math.max(Ds/m,16),d=Yt(r,p=>{let f=Er(c,p);return f<u?f:1/0});this.#g(d,d?void 0:this.#$(t)),n&&d&&!i&&m<.75*a.fingerScale&&this.#w(o.moved(t,t,a.fingerScale))}#f(t){if(t.ctrlKey||t.metaKey||t.altKey||t.repeat&&zr.includes(t.key))return;let n=this.#m(),o=n&&Yr(t.key,n,this.#e.targets);if(o)this.#n=S(o),this.#c(),this.lookAt([this.#n]);else if(n&&zr.includes(t.key))this.#g(n);else if(t.key in Qr)this.#y(Qr[t.key]);else return;t.preventDefault()}#$(t){let n=this.#t.toScreen({x:0,y:0}),o=Dt({x:t.x-n.x,y:t.y-n.y},1,1),r=({name:a,box:i})=>zt(o,[i])||R(t,this.#t.toScreen(a.at))<Ds;return this.#s.placed.find(a=>a.name.wanted&&r(a))?.name.at}#g(t,n){t&&(this.#n=S(t)),this.#e.choose?.(t?.id??null,n),E()}#y(t){let n=this.#t,o={x:n.width/2,y:n.height/2},r=this.#n&&!n.isZoomed?n.toScreen(this.#n):o;this.#w(n.moved(r,o,n.shot.scale*t))}#w(t){let[n,o]=[this.#t.shot,performance.now()],r=()=>{let a=Bn()?1:(performance.now()-o)/vc,i=1-(1-Math.min(1,a))**2,c=n.scale+i*(t.scale-n.scale);this.#t.shot={...S({from:n,to:t},i),scale:c},this.#c(),i<1&&(this.#o=requestAnimationFrame(r))};cancelAnimationFrame(this.#o),r()}};customElements.define("game-board",Ws);var js=(e,t)=>l`<div class="shelf">
    ${e.map(n=>bc(n,!t.some(o=>o.title===n.key)))}
  </div>`;function bc(e,t){let{key:n,name:o,description:r}=e,a=l`<a class="button ${t?"primary":""}" href="/learn/${n}"
    >${s("Learn to play")}</a
  >`,i=x(s("Play a bot"),()=>Qe(e),{kind:t?"":"primary",label:s("Play a bot at {title}",{title:Kt(e)})});return l`
    <section class="card title-card" aria-label=${o}>
      ${ve(n,"banner")}
      <h2>${o}</h2>
      <p>${r}</p>
      <div class="ways-in">
        ${a} ${i}
        <a class="button quiet" href="/new?title=${n}">${s("Play friends")}</a>
        <a class="button quiet" href="/rules/${n}">${s("Rules")}</a>
      </div>
    </section>
  `}async function Qe({key:e},t="normal"){await Ct();let o=await w("POST /v1/games",{},{title:e,seats:[{kind:"me"},{kind:"bot",level:t}],visibility:"private"});await J(`/games/${o.id}`)}var Ee=(e,t,n,o,r)=>l`
  <header class="table-bar">
    <a class="button quiet square" href=${e} aria-label=${t}>${M("arrow-left")}</a>
    <h1>${n} <small>${o}</small></h1>
    ${r}
  </header>
`;var Pe=(e,t,n,o)=>l`
  <ul class="players of-${e.seats.length}" aria-label=${s("Players")}>
    ${e.seats.map(r=>{let a=n.includes(r.seat);return l`
        <li
          class="seat-${r.seat} ${a?"awaited":""} ${r.seat===e.you?"me":""}"
        >
          ${At(r.seat)}
          <span class="who">
            <bdi>${Xo(N(e,r.seat,{hasBadge:!0}))}</bdi>
            ${a?l`<span class="unseen">${s("to play")}</span>`:h}
            ${_c(r)}
          </span>
          <span class="figures">${o.figures(e,t,r.seat)}</span>
        </li>
      `})}
  </ul>
`;function _c(e){return oe(e)?l`${M("flag")}<span class="unseen">${oe(e)}</span>`:vn(e)?l`${M("tree-palm")}<span class="unseen">${s("on vacation")}</span>`:h}var xc={clocks_paused:s("The organiser paused the clocks."),clocks_resumed:s("The organiser resumed the clocks."),game_ended:s("The organiser ended the game."),player_forfeited:s("The organiser ruled that a player forfeits."),player_substituted:s("The organiser brought in a substitute."),result_corrected:s("The organiser corrected the result."),table_reseated:s("The organiser dealt the table again."),time_added:s("The organiser added time.")},Qt=(e,t)=>s("{ruling} Reason: {reason}",{ruling:xc[e]??s("The organiser made a ruling."),reason:t});function jn(e,t,n,o){let r=[],a;for(let i of t){let{seq:c,seat:m,version:u}=i;if(i.type==="turns_taken_back")for(let f of r)f.isUndone||=f.isTurn&&f.events[0].version>i.data.to_version;let d=Oc(i,e),p=d?Xr(N(e,m??0),d):Sc(i,e)??n.milestone(o,i,e);p?r.push({seq:c,seat:d?m:null,text:p,events:[i]}):a?.seat===m&&a.events[0].version===u?a.events.push(i):m!==null&&r.push(a={seq:c,seat:m,text:"",events:[i],isTurn:!0})}for(let i of r.filter(({isTurn:c})=>c)){let c=n.deeds(o,i.events);c.length&&(i.text=Xr(Tc(e,i.events[0]),H(c)))}return r.filter(({text:i})=>i)}var Hs=e=>e.by==="player"&&!e.planned,Xr=(e,t)=>it("a line of the log, which may be written as a label and a note","{who} {deed}.",{who:e,deed:t});function Tc(e,{seat:t,by:n,planned:o}){let r=N(e,t??0);if(o)return s("Your plan");let{username:a,status:i}=e.seats[t??0];return n==="timeout"||n==="bot"&&a&&i!=="playing"?t===e.you?s("A bot, playing for you,"):s("A bot, playing for {name},",{name:r}):r}function Oc(e,t){let n=t.time_outs_to_forfeit;switch(e.type){case"timed_out":return s("ran out of time ({count} of {limit})",{count:e.data.time_outs,limit:n});case"resigned":return s("resigned");case"forfeited":return er(t,e.seat??0)?s("forfeited on time"):s("forfeited by a ruling");case"seat_moved":return t.ladder_id||t.tournament_id?s("took over the seat"):void 0;case"cancel_offered":return s("offered to cancel the game");case"cancel_withdrawn":return s("withdrew the offer to cancel");case"cancel_declined":return s("declined to cancel the game");case"take_back_asked":return s("asked to take a turn back");case"take_back_agreed":return s("agreed to the take-back");case"take_back_withdrawn":return s("withdrew the take-back");case"take_back_declined":return s("declined the take-back");case"turns_taken_back":return s("took a turn back");default:return}}function Sc(e,t){switch(e.type){case"game_started":return s("The game began.");case"game_restored":return s("The server was restored from a backup.");case"cancel_lapsed":return s("The offer to cancel lapsed.");case"take_back_lapsed":return s("The take-back lapsed.");case"organiser_ruled":return Qt(e.data.ruling,e.data.reason);case"game_unsealed":return s("The round has ended, so the game is open to all.");case"game_annulled":return s("The result was annulled.");case"game_finished":return s("The game is over. {outcome}.",{outcome:bn({...t,correction:null})});case"game_cancelled":return s("The game was cancelled.");default:return}}var Ac=900,Mc=38,Ic=3e3,Ce=class{#t=new Map;#e={key:"",story:[]};constructor(t,n,o){this.shown=t,this.client=n,this.map=o}get story(){let{game:t,events:n}=this.shown,o=`${n.length} ${t.last_event_seq}`;if(o!==this.#e.key){let r=n.filter(({seq:a})=>a<=t.last_event_seq);this.#e={key:o,story:jn(t,r,this.client,this.map)}}return this.#e.story}get lines(){let{mySeat:t,events:n}=this.shown,o=this.story.filter(({isUndone:c})=>!c);if(!t)return o.slice(Math.max(0,o.findLastIndex(({isTurn:c})=>c)));let r=c=>c.isTurn&&c.seat===t.seat&&Hs(c.events[0]),a=n.findLast(c=>c.seq===t.last_turn_seq&&Hs(c)),i=Math.max(a?.seq??0,o.findLast(r)?.seq??0);return o.filter(({seq:c})=>c>i)}get news(){let{lines:t}=this;return this.#n(t),t.flatMap(({seq:n,events:o})=>o.map(r=>({event:r,delay:this.#t.get(n)?.delay??0})))}view(t){let{lines:n}=this;this.#n(n);let o=n.filter(({seq:a})=>(this.#t.get(a)?.at??0)<=performance.now()),r=o.at(-1)??this.story.findLast(a=>!a.isUndone&&!n.includes(a));return l`
      <button class="ticker" ?disabled=${!t} @click=${t}>
        <span class="unseen">${s("The latest move:")}</span>
        ${r?X(r.seq,l`<span class="line ${r.text.length>Mc?"long":""}">
                  ${r.seat===null?h:At(r.seat)}<span>${r.text}</span>
                </span>`):h}
        ${t&&o.length>1?l`<small>${k("+{count} more","+{count} more",o.length-1)}</small>`:h}
      </button>
      <p class="unseen" role="status" aria-atomic="false">
        ${n.map(({text:a})=>l`<span>${a} </span>`)}
      </p>
    `}#n(t){let n=t.filter(({seq:i})=>!this.#t.has(i)),o=Bn()?0:Math.min(Ac,Ic/t.length),r=performance.now(),a=Math.max(r-o,...t.map(({seq:i})=>this.#t.get(i)?.at??-1/0));for(let{seq:i}of n)a+=o,this.#t.set(i,{at:a,delay:Math.round(a-r)}),a>r&&setTimeout(E,a-r+1)}};var Hn={red:"M0-5L5 0L0 5L-5 0Z",yellow:"M0-5.2L1.5-1.8L5.2-1.5L2.4 1L3.2 4.6L0 2.7L-3.2 4.6L-2.4 1L-5.2-1.5L-1.5-1.8Z",green:"M0-4.5L4.8 3.8H-4.8Z",blue:"M0-4A4 4 0 1 0 0 4A4 4 0 1 0 0-4Z",black:"M-1.5-4.5H1.5V-1.5H4.5V1.5H1.5V4.5H-1.5V1.5H-4.5V-1.5H-1.5Z",white:"M-3.5-3.5H3.5V3.5H-3.5Z",locomotive:""},Ec="M3 5.5Q3 3 6 3H26Q29 3 29 5.5V17H31V19H1V17H3Z",Pc="M2 2H14V4H13V8H22L21 3H27L26 8Q29 9 29 13V16L31.5 20H3V4H2ZM5.5 5.5V10H10.5V5.5Z",Cc="M9 17a3 3 0 1 0 .01 0ZM23 17a3 3 0 1 0 .01 0Z",ta={red:e=>k("{count} red","{count} red",e),yellow:e=>k("{count} yellow","{count} yellow",e),green:e=>k("{count} green","{count} green",e),blue:e=>k("{count} blue","{count} blue",e),black:e=>k("{count} black","{count} black",e),white:e=>k("{count} white","{count} white",e),grey:e=>k("{count} of any colour","{count} of any one colour",e),locomotive:e=>k("{count} locomotive","{count} locomotives",e)},Gn={red:s("red route"),yellow:s("yellow route"),green:s("green route"),blue:s("blue route"),black:s("black route"),white:s("white route"),grey:s("grey route")},st=({options:e},t)=>t.grey&&e.title==="first-journey"&&e.grey_routes?"grey":t.colour,ea=e=>Object.keys(ta).filter(t=>e[t]),xt=e=>H(ea(e).map(t=>ta[t](e[t]))),Fn=e=>Object.fromEntries(e.map(t=>[t,e.filter(n=>n===t).length])),Gs=(e,t={})=>Ot(ea(e),n=>`${n} ${e[n]}`,n=>l`
      <span
        class="train-card hue-${n} ${e[n]>1?"pile":""} ${t[n]?"drawn":""}"
      >
        <b>${e[n]}</b>
        <svg viewBox="0 0 32 24" aria-hidden="true">
          <path class="body" d=${n==="locomotive"?Pc:Ec} />
          <path class="wheels" d=${Cc} />
          <path class="shape" transform="translate(16 10.5) scale(1.1)" d=${Hn[n]} />
        </svg>
        ${t[n]?l`<small>+${t[n]}</small>`:h}
      </span>
    `);function Un(e,t){let n=xt(e);return l`
    <div
      class="hand"
      role="img"
      aria-label=${n?s("Cards: {cards}",{cards:n}):s("No cards")}
    >
      ${n?Gs(e,t):l`<small>${s("No cards")}</small>`}
    </div>
  `}var qn=(e,t)=>l`
  <span class="pips hue-${e}">
    ${Array.from({length:t},()=>l`<svg viewBox="-7 -6 14 12"><path d=${Hn[e]??""} /></svg>`)}
  </span>
`;var Lc=330,Nc=.66;function Kn(e,t,n){let o=new WeakMap;return r=>{let{box:a,layouts:i}=o.get(r)??{box:Jt(t(r),0),layouts:new Map};o.set(r,{box:a,layouts:i});let[c,m]=innerHeight>innerWidth?[(innerHeight-Lc)/innerWidth,e.upright]:[innerHeight/(Nc*innerWidth),e.wide],u=Math.round(10*W(c*a.width/a.height||1,1,m))/10;return i.has(u)||i.set(u,n(r,u)),i.get(u)}}var Le=13,Ht=14,na=Ht/2+.75,Rc=150,Bc=52,Fs=class{constructor(t,n){let o=Rc/Yc(t),r={x:o,y:o*n};this.map=t,this.cities=t.cities.map(c=>({...c,at:{x:c.x*r.x,y:c.y*r.y}})),this.cityById=Xe(this.cities),this.ticketById=Xe(t.tickets);let a=t.routes.filter(({id:c,twin:m})=>!m||c<m),i=Xe(t.routes);this.tracks=a.flatMap(c=>{let m=c.between.map(y=>this.cityById[y]),u={from:m[0].at,to:m[1].at},[d,p]=m.map(y=>this.#t(c,y,a)),f=Math.max(0,1-d-p-Bc*c.length/R(u.from,u.to)),$={from:S(u,d+f/2),to:S(u,1-p-f/2)};return(c.twin?[c,i[c.twin]]:[c]).map((y,g)=>{let{from:T,to:O}=Dc($,c.twin?2*g-1:0);return{...y,name:this.nameOf(y),from:T,to:O,course:[u.from,T,O,u.to]}})}),this.trackById=Xe(this.tracks),this.ground={bounds:Jt(this.cities.map(({at:c})=>c),36),reach:20,leastNameSize:9.5,unit:r,links:this.tracks.map(({course:c})=>({from:c[0],to:c[3]})),fingerScale:.4}}nameOf({between:t}){let[n,o]=t.map(r=>this.cityById[r].name);return s("{one} – {other}",{one:n,other:o})}ticketName=t=>this.nameOf(this.ticketById[t]);#t(t,n,o){let r=({between:i})=>this.cityById[i[0]===n.id?i[1]:i[0]].at,a=o.filter(i=>i!==t&&i.between.includes(n.id)).map(i=>{let c=_t(n.at,r(i))-_t(n.at,r(t)),m=Math.acos(Math.cos(c*Math.PI/180));return na*(2+ +!!t.twin+ +!!i.twin)/2/Math.tan(Math.max(m,.1)/2)});return Math.min(.3,Math.max(1.3*Le,...a)/R(n.at,r(t)))}},Tt=Kn({upright:1.7,wide:1.3},e=>e.cities,(e,t)=>new Fs(e,t)),Xe=e=>Object.fromEntries(e.map(t=>[t.id,t]));function Yc({cities:e,routes:t}){let n=Xe(e),o=t.map(({between:r})=>R(n[r[0]],n[r[1]]));return o.sort((r,a)=>r-a)[o.length>>1]}function Dc({from:e,to:t},n){let o=n*na/R(e,t),[r,a]=[o*(e.y-t.y),o*(t.x-e.x)];return{from:{x:e.x+r,y:e.y+a},to:{x:t.x+r,y:t.y+a}}}var Us=s("Press Claim."),sa={map:"usa",welcome:s("Each of your tickets names two cities. Join them with your trains, and the ticket is complete. The first to complete six wins."),steps:[[s("Ticket 1 is Atlanta – New York, and the gold line shows a way. Tap the yellow route in the blue ring."),s("It has two yellow spaces, so it costs two yellow cards. Press Claim.")],[s("The bot took one of the two routes to New York. Nobody may take both. The other needs a yellow card, and you have none. Press Draw cards.")],[s("You drew a yellow! On a turn you draw cards or claim a route, never both. Claim the route to New York."),Us],[s("One ticket done, and you got a new one. The little boxes on a ticket show one way to pay for it. Claim the blue route to Miami."),s("Your trains to New York count for this ticket too. Press Claim.")],[s("Two done! Your tickets now need cards that you lack. Press Draw cards.")],[s("Use your white card to reach Montreal."),Us],[s("And your red card reaches New Orleans."),Us],[s("Four done! If you want more tickets to choose from, you can spend a turn on them. Press Draw tickets.")],[s("Your trains join one of these already. The other costs nothing if you never finish it, so keep both.")],[s("Five done! Dallas is just one route away, but you need two cards of one colour. Press Draw cards.")],[s("A grey route takes any colour, as long as the cards match. Claim it to win!"),s("Pay with your two green cards. Press Claim.")]],farewell:s("That was your sixth ticket. A game also ends when someone has used all 20 trains, and then the most tickets win. In a real game you choose your own way, and Hint helps if you are stuck."),targetsOf:e=>e.flatMap(t=>t.type==="claim_route"?t.route:[])};var Wc=60;function $t(e,t,n=""){let{game:o,guidance:r}=e,a=e.isMyTurn?e.mySeat:o.seats[o.waiting_on[0]],i=e.hintAwaitedAt===o.version&&!e.isSending;return l`
    <div class="prompt ${e.isMyTurn?"mine":""}">
      <p role="status">
        <strong>${e.isSending?s("Sending your turn…"):t}</strong>
        <span>${r??(i?s("The coach is thinking…"):n)}</span>
      </p>
      ${a?.deadline?Hc(a.deadline,jc(o,a)):h}
    </div>
  `}var jc=(e,{seat:t,time_outs:n})=>t===e.you&&n>0&&n+1===e.time_outs_to_forfeit,Hc=(e,t)=>l`
  <span class="deadline ${t||Io(e)<Wc?"urgent":""}">
    ${M("clock")}${t?s("{time}, or you forfeit",{time:xs(e)}):xs(e)}
  </span>
`;function Ne(e){let{game:t}=e;if(t.status!=="running")return h;if(!t.waiting_on.length)return $t(e,s("Scoring…"));let o=t.waiting_on.length===1&&t.waiting_on[0]===t.you?s("A bot is playing your turn"):s("Waiting for {names}",{names:_e(t,t.waiting_on.filter(r=>r!==t.you))});return $t(e,o,Gc(e))}function Gc({game:e,mySeat:t,isPlaying:n,plannedSteps:{length:o}}){let r=vn(e.seats[e.waiting_on[0]]);return r?s("On vacation until {date}.",{date:et(r)}):t?n?o?k("Your plan has {count} step left.","Your plan has {count} steps left.",o):"":s("You have left this game, and a bot has your seat."):s("You are watching.")}var Xt=(e,t,n,o="primary")=>X(t,x(t,()=>e.sendTurn(n),{kind:o,disabled:e.isBusy||!n.length})),Q=(e,t,n,o)=>X(t,x(l`<span>${t}</span>`,n,{kind:"quiet tool",icon:e,...o})),qs=e=>G.gamesAwaitingMe().filter(({id:t})=>t!==e.id);function tn({game:e,guidance:t}){let[n]=qs(e);return!n||t!==null?h:l`<a class="button primary" href="/games/${n.id}">
    ${s("Next game")} ${M("arrow-right")}
  </a>`}var Re=async(e,t)=>e.accept(await t),oa=e=>e.isPlaying?[Uc(e),Fc(e)]:h,Vn=(e,t,n)=>l`
  <section class="note compact" aria-label=${e}>
    <span role="status">${t}</span>${n}
  </section>
`,ie=(e,t,n)=>x(t,n,{kind:"small",disabled:e.isBusy});function Fc(e){let{game:t,where:n}=e;if(!t.take_back)return h;let{seat:o,agreed:r}=t.take_back,a=()=>Re(e,w("DELETE /v1/games/{game_id}/take-back",n)),i={only_to_agree:!0,version:t.version,seat:o},c=()=>Re(e,w("POST /v1/games/{game_id}/take-back",n,i)),m=N(t,o);return o===t.you?Vn(s("Take-back"),s("You have asked to take your turn back."),ie(e,s("Withdraw"),a)):r.includes(t.you??-1)?Vn(s("Take-back"),s("You have agreed that {name} may take a turn back.",{name:m}),ie(e,s("Decline"),a)):Vn(s("Take-back"),s("{name} asks to take a turn back.",{name:m}),[ie(e,s("Agree"),c),ie(e,s("Decline"),a)])}function te(e){let{game:t,where:n}=e;if(!t.can_take_back||t.take_back)return h;let o=()=>Re(e,w("POST /v1/games/{game_id}/take-back",n,{version:t.version,seat:e.mySeat?.seat}));return Q("rotate-ccw",s("Take back"),o,{disabled:e.isBusy})}function Uc(e){let{game:t,where:n}=e,o=t.seats.flatMap(i=>i.wants_to_cancel?i.seat:[]);if(!o.length)return h;let r=()=>Re(e,w("DELETE /v1/games/{game_id}/cancel",n)),a=()=>Re(e,w("POST /v1/games/{game_id}/cancel/decline",n));return Vn(s("Offer to cancel"),e.mySeat?.wants_to_cancel?s("You have offered to cancel this game."):k("{names} offered to cancel this game.","{names} offered to cancel this game.",o.length,{names:_e(t,o)}),e.mySeat?.wants_to_cancel?ie(e,s("Withdraw"),r):[ie(e,s("Agree"),()=>aa(e,!0)),ie(e,s("Decline"),a)])}function ra(e,t){let{allows_cancelling:n,ladder_id:o,seats:r}=e.game,a=o&&r.some(({bot_level:i,status:c})=>i&&c==="playing");return!n||a||r.some(i=>i.wants_to_cancel)?h:x(e.hasCompany?s("Offer to cancel"):s("Cancel this game"),()=>aa(e,!1,t))}function aa(e,t,n=()=>{}){let o=e.game.ladder_id?s("Once every player agrees, the game ends with no result. Whoever has left still takes a loss."):s("Once every player agrees, the game ends with no result. Bots agree at once.");wt({title:s("Cancel this game?"),text:o,yes:s("Cancel the game")},async()=>{await Re(e,w("POST /v1/games/{game_id}/cancel",e.where,{only_to_agree:t})),n()})}var Be=class{constructor(t,n){this.shown=t,this.dealNow=n,t.signal.addEventListener("abort",()=>ye(this.#s)),this.isOpen&&qe(this.#s)}get isOpen(){return!!this.#t?.isOpen}get steps(){return this.#t?.isOpen?this.#t.steps:this.shown.plannedSteps}set steps(t){this.shown.drafts.set("plan",{deal:this.dealNow(),steps:t,isOpen:!0})}button(){let{plan:t,isPlaying:n,guidance:o}=this.shown;if(!n||o!==null||this.dealNow()===null)return h;let r=this.#t?s("Resume plan"):t.status==="active"?s("Change plan"):s("Plan");return Q("route",r,this.#e)}controls(t,n,o,{isSound:r=!0,isRemark:a=!1}={}){let i=r&&!o.length&&this.shown.plan.status!=="none",c=r&&o.length>0&&this.shown.isMyTurn&&!a,m=async()=>{await this.shown.setPlan(o),this.#o()};return[$t(this.shown,t,c?s("Saving it plays this turn at once, and the rest as your turns come."):n),[Q("arrow-left",s("Back"),this.#s),Q("undo-2",s("Undo"),()=>this.steps=o.slice(0,-1),{disabled:!o.length,repeats:!0}),Q("x",s("Discard"),this.#o),x(i?s("Delete plan"):s("Save plan"),m,{kind:"primary push",disabled:!r||!o.length&&!i})]]}stoppedNote(t){let{plan:n,isMyTurn:o}=this.shown;if(n.status!=="stopped"||n.rule==="round_over"||!o||this.isOpen)return h;let r=n.steps[n.index??-1],a=r&&t(r,n.rule??"")||No(n);return l`<div class="note compact">
      <span>${s("Your plan has stopped. {why}",{why:a})}</span>
      ${x(s("Mend it"),this.#e,{kind:"small"})}
      ${x(s("Drop it"),()=>this.shown.setPlan([]),{kind:"small"})}
    </div>`}get#t(){let t=this.shown.drafts.get("plan");return this.shown.isPlaying&&t&&t.deal===this.dealNow()?t:void 0}#e=()=>{this.steps=this.#t?.steps??this.#n,qe(this.#s)};get#n(){let{steps:t,rule:n}=this.shown.plan;return n==="round_over"?[]:t}#s=()=>{let t=this.#t,n=t&&JSON.stringify(t.steps)!==JSON.stringify(this.#n);this.#r(n?{...t,isOpen:!1}:void 0)};#o=()=>this.#r(void 0);#r(t){this.shown.drafts.set("plan",t),this.shown.settle(),ye(this.#s),E()}};var qc=3,Kc={west:it("west, in one letter","W"),east:it("east, in one letter","E")};function ia(e,t){let n=Math.max(1,R(e.from,e.to)/e.length-qc);return Array.from({length:e.length},(o,r)=>{let a=S(e,(r+.5)/e.length);return A`<g transform="translate(${B(a)})">${t(n,_t(e.from,e.to))}</g>`})}var ce=(e,t)=>A`<path class=${e} d=${t.map(({course:n})=>Ps(n)).join("")} />`;function ca(e,t,n){let o=n?Ht+1:Ht-4;return A`<g class="route hue-${t} ${n?"wanted":""}">${ia(e,(a,i)=>A`
    <rect transform="rotate(${i})" rx="3" x=${-a/2} y=${-o/2} width=${a} height=${o} />
    <path d=${Hn[t]??""} transform="scale(${o/14})" />
  `)}</g>`}function la(e,t,n){let o=n?Ht+3:Ht-1,r=(a,i)=>A`
    <rect transform="rotate(${i})" rx="7" x=${-a/2} y=${-o/2} width=${a} height=${o} />
    <text>${be(t)}</text>
  `;return A`<g class="trains seat-${t} ${n?"mine":""}">${ce("line",[e])}${ia(e,r)}</g>`}var ma=({at:e,coast:t},{isWanted:n,numbers:o,showsCoast:r})=>A`
  <g class="station ${n?"wanted":""} ${r&&t?"coast":""}" transform="translate(${B(e)})">
    <g>
      <circle r=${n?Le+4:Le-(r&&t?0:3)} />
      <text class=${o.length>1?"crowded":""}>${o||(r&&t?Kc[t]:"")}</text>
    </g>
  </g>
`;function ua(e,t){let n=t,o=e.flatMap(({between:a,course:i})=>{let c=a[0]===n;return n=a[c?1:0],c?i:i.toReversed()}),r=Ps(o);return A`<g class="triumph"><path d=${r} pathLength="1" /><path d=${r} pathLength="1" /></g>`}function da(e,t){let n=ha(e,t);return o=>n.get(o)?.cost??1/0}function Zn(e,t,n){let o=ha(t,n);if(!o.has(e))return null;let r=[];for(let a=o.get(e);a?.step;a=o.get(a.from))r.push(a.step);return r}function ha(e,t){let n=new Map,o=[[{place:e,from:e}]];for(let[r,a=[]]of o.entries())for(let{place:i,from:c,step:m}of a)if(!n.has(i)){n.set(i,{cost:r,from:c,step:m});for(let u of t(i)){let d=u.between[u.between[0]===i?1:0];(o[r+u.cost]??=[]).push({place:d,from:i,step:u})}}return n}var le=(e,t)=>e.legal_actions.filter(n=>n.type==="claim_route").filter(({route:n})=>t?.includes(n)??!0).sort((n,o)=>(n.cards.locomotive??0)-(o.cards.locomotive??0)),kt=({claims:e},t)=>e.find(({route:n})=>n===t)?.seat,en=(e,t,{id:n,twin:o,length:r})=>kt(e,n)===void 0&&kt(e,o)!==(t??-1)&&r<=(e.trains_left[t??-1]??1/0);function Ks({locomotive:e=0,...t},n){return e+(n==="grey"?Math.max(0,...Object.values(t)):t[n]??0)}function Ye(e,t,n){let[o,{you:r}]=[kt(t,n.id),e];if(o===r)return s("It is yours.");if(o!==void 0)return s("Claimed by {name}.",{name:N(e,o)});if(kt(t,n.twin)===r)return s("You have the route beside it, and may not have both.");if(r!==null&&!en(t,r,n))return k("You have only {count} train left.","You have only {count} trains left.",t.trains_left[r]);let a=st(e,n),i=xt({[a]:n.length});if(le(e,[n.id]).length)return s("It takes {cards}. You can claim it.",{cards:i});let c=n.length-Ks(t.my_hand,a);return r!==null&&c>0?k("It takes {cards}. You need {count} more.","It takes {cards}. You need {count} more.",c,{cards:i}):s("It takes {cards}.",{cards:i})}var me="coast to coast",Zc=20,Vs=({options:e})=>e.title==="first-journey"&&e.coast_to_coast!=="off";function pa({cities:e},t,{coast_bonus:n}){let{you:o,options:r}=t,a=["west","east"].every(c=>e.some(({coast:m})=>m===c));return o===null||!Vs(t)||!a?!1:!(r.title==="first-journey"&&r.coast_to_coast==="first"?n.includes(!0):n[o])}function De(e,t,n,{seat:o,hand:r},a){let i=({id:u})=>kt(n,u)===o,c=e.tracks.flatMap(u=>{let{between:d,length:p}=u;if(i(u))return{between:d,cost:0,track:u};let f=st(t,u),$=2*Math.max(0,p-Ks(r,f))+(f==="grey"?1:2);return en(n,o,u)?{between:d,cost:Zc*p+$,track:u}:[]}),m=e.cities.flatMap(({id:u,coast:d})=>d?{between:[u,` ${d}`],cost:0}:[]);return a.map(u=>{let d=u===me,p=d?[...c,...m]:c,[f,$]=d?[" west"," east"]:e.ticketById[u].between,y=Zn(f,$,b=>p.filter(({between:I})=>I.includes(b))),g=(y??[]).flatMap(b=>b.track??[]),T=g.filter(b=>!i(b)),O=T.reduce((b,{length:I})=>b+I,0),Y=d?[y?.at(0),y?.at(-1)].flatMap(b=>b?.between[0]??[]):[f,$];return{id:u,name:d?s("Coast to coast"):e.ticketName(u),ends:Y.map(b=>e.cityById[b]),way:g,needed:T,trains:y&&O<=n.trains_left[o??0]?O:1/0}})}var Jn=e=>e.toSorted((t,n)=>t.trains-n.trains||0);var Zs={mine:2600,coast:3800,theirs:1800},Jc=14,zn=class{#t=[];#e=0;constructor(t,n){this.shown=t,this.map=n,this.#e=t.game.last_event_seq}get#n(){let{events:t,game:n}=this.shown;for(let i of t.filter(({seq:c})=>c>this.#e&&c<=n.last_event_seq))this.#e=i.seq,i.type==="ticket_completed"?this.#s(i.seat,i.data.ticket):i.type==="coast_bonus_earned"&&this.#s(i.seat,me);let[o]=this.#t;if(!o)return;let r=n.state,[a]=De(Tt(this.map),n,r,{seat:o.seat,hand:{}},[o.id]);return{key:o,goal:a,isMine:o.seat===n.you,name:N(n,o.seat)}}line(){let t=this.#n;return t?.goal.way.length?X(t.key,ua(t.goal.way,t.goal.ends[0].id)):h}view(){let t=this.#n;return l`<div class="celebration" role="status">
      ${t?X(t.key,zc(t)):h}
    </div>`}#s(t,n){t!==null&&this.#t.push({seat:t,id:n})===1&&this.#o()}#o(){let[{seat:t,id:n}]=this.#t,o=n===me?Zs.coast:Zs.mine;setTimeout(()=>{this.#t.shift(),this.#t.length&&this.#o(),E()},t===this.shown.game.you?o:Zs.theirs)}};function zc({goal:e,isMine:t,name:n}){let o=e.id===me,[r,a]=e.ends.map(m=>m.name),i=o?s("Coast to coast!"):s("Ticket complete!"),c=o?s("{name} joined the coasts",{name:n}):s("{name} completed a ticket",{name:n});return l`
    <div class="party ${t?"mine":""} ${o?"coast":""}">
      ${Array.from({length:t?Jc:0},()=>l`<i></i>`)}
      <p>
        ${M(o?"flag":"ticket")}<strong>${t?i:c}</strong>
        <span>${s("{one} – {other}",{one:r,other:a})}</span>
      </p>
    </div>
  `}var Qc=400;function nn(e,t){if(!e.game.allows_hints)return h;let n=()=>JSON.stringify([e.staged,e.drafts.get("plan")]),o=async()=>{let r=n();e.hintAwaitedAt=e.game.version;let a=await Xc(e).finally(()=>e.hintAwaitedAt=null);if(a.version!==e.game.version||e.isSending)return;if(!a.actions)throw new q({status:500,detail:s("The coach is stuck. Ask again.")});if(n()!==r)return K(s("Your hint is ready. Tap Hint when you want it."));let i=a.win_chance;t(a.actions,i===null?"":s("Your chance to win: {chance}.",{chance:pn(i)})),e.settle()};return Q("lightbulb",s("Hint"),o)}async function Xc(e){let t=await w("POST /v1/games/{game_id}/hints",e.where);for(;t.status==="pending"&&t.version===e.game.version;){await Pt(Qc),e.signal.throwIfAborted();let n={...e.where,hint_id:t.id};t=await w("GET /v1/games/{game_id}/hints/{hint_id}",n)}return t}var tl=5,el={title:s("Swap your tickets?"),text:s("All your open tickets go under the deck, and you get two new ones. That is your turn."),yes:s("Swap")};function fa(e,t,n,o){let r=m=>e.game.legal_actions.filter(u=>u.type===m),a=(m,u,d="")=>r(m).length?Xt(e,u,r(m),`wraps ${d}`):h,i=()=>wt(el,()=>e.sendTurn(r("swap_tickets"))),c=n?s("You can pay for {route}, in the ring. Tap a route to claim it, or draw.",{route:n.name}):le(e.game).length?s("Draw cards for the gold way, or tap any route."):s("You cannot afford a route yet.");return[$t(e,s("Your turn"),t.staged.remark||c),l`
      ${nn(e,t.followHint)} ${o} ${te(e)}
      <span class="actions push">
        ${a("draw_tickets",s("Draw tickets"))}
        ${r("swap_tickets").length?x(s("Swap tickets"),i,{kind:"wraps",disabled:e.isBusy}):h}
        ${a("draw_cards",s("Draw cards"),n?"":"primary")}
        ${a("pass",s("Pass"),"primary")}
      </span>
    `]}function ga(e,t,n){let{game:o}=e,{claim:r,ways:a}=t,i=Ye(o,o.state,n),c=r&&a.length>1?k("Choose {count} way to pay.","Choose one of {count} ways to pay.",a.length):!r&&a.length?`${i} ${s("To take the route beside it, tap the cards below.")}`:i;return[$t(e,n.name,t.staged.remark||c),[Q("arrow-left",s("Back"),()=>t.pickRoute(null)),a.length?Xt(e,s("Claim"),r?[r]:[],"primary push"):h]]}function wa(e,t){let{ways:n,claim:o,layout:r,track:a}=t,i=n.some(({route:m})=>m!==a?.id),c=n.map(m=>{let u=r.trackById[m.route],d=st(e,u),p=l`<span>${Gs(m.cards)}</span
      >${i?qn(d,u.length):h}`;return x(p,()=>t.pickWay(m),{kind:"payment",label:s("Pay {cards} for the {route}",{cards:xt(m.cards),route:Gn[d]}),pressed:m===o})});return l`<div class="payments" role="group" aria-label=${s("Ways to pay")}>
    ${n.length<tl?l`<small>${s("Pay with")}</small>`:h}${c}
  </div>`}function ya(e,t){let{kept:n,staged:o}=t,r=k("Keep {count} ticket","Keep {count} tickets",n.length);return[$t(e,s("Keep at least one ticket"),o.remark||s("One that you never complete costs nothing.")),[nn(e,t.followHint),Xt(e,r,n.length?[{type:"keep_tickets",tickets:n}]:[],"primary push")]]}var $a=(e,t)=>t.flatMap(n=>nl(Tt(e),n)??[]);function nl({trackById:e,ticketName:t},n){switch(n.type){case"cards_drawn":return n.data.cards?s("drew {cards}",{cards:xt(Fn(n.data.cards))}):k("drew {count} card","drew {count} cards",n.data.count);case"route_claimed":return s("claimed {route}",{route:e[n.data.route].name});case"tickets_offered":return k("drew {count} ticket","drew {count} tickets",n.data.count);case"tickets_kept":return k("kept {count} ticket","kept {count} tickets",n.data.count);case"tickets_swapped":return s("swapped tickets");case"ticket_completed":return s("completed the ticket {ticket}",{ticket:t(n.data.ticket)});case"ticket_replaced":return n.data.ticket&&s("got the ticket {ticket}",{ticket:t(n.data.ticket)});case"coast_bonus_earned":return s("joined the two coasts");case"passed":return s("passed");default:return}}var ka=(e,{type:t})=>t==="deck_refilled"?s("The discards were shuffled into a new deck."):void 0;function Qn(e,[t]){let{trackById:n,ticketName:o}=Tt(e);switch(t.type){case"claim_route":return s("claiming {route} with {cards}",{route:n[t.route].name,cards:xt(t.cards)});case"keep_tickets":return s("keeping {tickets}",{tickets:H(t.tickets.map(o))});case"draw_cards":return s("drawing cards");case"draw_tickets":return s("drawing tickets");case"swap_tickets":return s("swapping tickets");default:return s("passing")}}var Xn=class{constructor(t,n){this.shown=t,this.layout=n,this.staged=t.staged??{},this.offered=t.game.state.my_offered_tickets}get track(){return this.layout.trackById[this.staged.route??""]}get ways(){let{track:t,shown:n}=this;return t?[t.id,t.twin].flatMap(o=>le(n.game,[o])):[]}get claim(){let t=this.ways.filter(({route:n})=>n===this.staged.route);return t.find(({cards:n})=>xt(n)===this.staged.cards)??t.at(0)}get kept(){return this.offered.filter((t,n)=>this.isKept(n))}isKept=t=>!this.staged.dropped?.includes(t);pickRoute(t){this.shown.staged=t&&t!==this.staged.route?{route:t}:void 0}pickWay({route:t,cards:n},o){this.shown.staged={route:t,cards:xt(n),remark:o}}toggleTicket(t){let n=this.offered.flatMap((o,r)=>this.isKept(r)===(r===t)?r:[]);this.shown.staged={dropped:n}}followHint=([t],n)=>{let o=`${s("The coach suggests {move}.",{move:Qn(this.layout.map,[t])})} ${n}`;if(t.type==="claim_route")this.pickWay(t,o),jt(this.layout.trackById[t.route].course);else{let r=t.type==="keep_tickets"?t.tickets:[],a=this.offered.flatMap((i,c)=>r.includes(i)?[]:c);this.shown.staged={dropped:a,remark:o}}}};var ts=class{constructor(t,n){this.planning=t,this.layout=n,this.game=t.shown.game,this.state=this.game.state;let o=t.steps.flatMap(a=>a.type==="claim_route"?n.trackById[a.route]:[]),{you:r}=this.game;this.tracks=o.filter(({id:a,twin:i})=>kt(this.state,a)===void 0&&kt(this.state,i)!==r)}toggle(t){let{tracks:n,game:o,state:r}=this;if(n.includes(t))return this.#e(n.filter(i=>i!==t));if(!en(r,o.you,t))return Ye(o,r,t);let a=n.findIndex(({id:i})=>i===t.twin);return this.#e(a<0?[...n,t]:n.with(a,t))}add(t){let n=({id:a})=>!this.tracks.some(i=>[i.id,i.twin].includes(a)),o=a=>+(st(this.game,a)==="grey"),r=t.filter(n).toSorted((a,i)=>o(a)-o(i));this.#e([...this.tracks,...r])}controls(t){let{tracks:n}=this,o=k("Your plan: {count} route","Your plan: {count} routes",n.length),r=this.#t()??(t||s("Tap routes or a ticket. Cards are drawn for you until each is claimed."));return this.planning.controls(o,r,va(n),{isSound:!this.#t(),isRemark:t!==""})}whyStopped=(t,n)=>{if(t.type!=="claim_route")return;let{name:o,id:r}=this.layout.trackById[t.route],a=kt(this.state,r);return n==="route_taken"&&a!==void 0?s("{name} took {route}.",{name:N(this.game,a),route:o}):n==="owns_twin"?s("You already have the other half of {route}.",{route:o}):n==="not_enough_trains"?s("You have too few trains for {route}.",{route:o}):void 0};#t(){let t=this.state.trains_left[this.game.you??0],n=this.tracks.findIndex(({length:o})=>(t-=o)<0);if(!(n<0))return s("Your trains run out at step {step}, {route}.",{step:n+1,route:this.tracks[n].name})}#e(t){return this.planning.steps=va(t),""}},va=e=>e.map(({id:t})=>({type:"claim_route",route:t}));var Js=2;function es(e,t,n={}){let{game:o,state:r,news:a,verdict:i}=t,c=Tt(e),{goals:m=sl(c,t),chosen:u=[],planned:d=[]}=n,p=v=>v.map(L=>c.trackById[L]),[f,$]=[i?.played,i?.better].map((v=[])=>p(v.flatMap(L=>L.type==="claim_route"?L.route:[]))),y=i?[]:m.flatMap(v=>v.trains<1/0?v.way:[]),g=new Set([...y,...p([...u,...d]),...f,...$]),T=new Map(a.flatMap(({event:v,delay:L})=>v.type==="route_claimed"?[[v.data.route,L]]:[])),O=c.tracks.filter(({id:v})=>kt(r,v)===void 0||T.has(v)),Y=v=>m.filter(({ends:L})=>L.includes(v)),b=({route:v,seat:L})=>{let[_,D]=[c.trackById[v],T.get(v)],C=la(_,L,L===(i?.seat??o.you??L));return D===void 0?C:Ae(D,S(_),[ce("fresh-route",[_]),C])},I=A`
    ${ce("way",y)} ${ce("chosen-route",p([...u,...d]))}
    <g class="wide-marks">${Dn(f,$)}</g> ${n.glow}
    ${ce("roadbed",O)} ${ce("roadbed wanted",O.filter(v=>g.has(v)))}
    ${O.map(v=>ca(v,st(o,v),g.has(v)))}
    ${Ot(r.claims,({route:v})=>v,b)}
    ${c.cities.map(v=>ma(v,{isWanted:Y(v).length>0,numbers:Y(v).map(({number:L})=>L).filter(Boolean).join("·"),showsCoast:Vs(o)}))}
    ${p(d).map((v,L)=>Se(S(v),L+1,"step large"))}
  `,j=p(r.claims.map(({route:v})=>v));return{map:e,ground:c.ground,description:s("The board. Routes claimed: {claimed} of {all}.",{claimed:j.length,all:e.routes.length}),drawing:I,cityRadius:Le,names:[...Wn(f,$),...c.cities.map(v=>({at:v.at,text:v.name,wanted:Y(v).length>0}))],keepClear:Wt([...g],Ht-4),betterClear:Wt([...c.tracks,...j],Ht-4),targets:[],chapter:`${o.status} ${i?.version}`}}function sl(e,{game:t,state:n,secrets:o,verdict:r}){let a=o?.title==="first-journey"?o:null,i=r?.seat??t.you,c={seat:i,hand:a?.hands[i??-1]??n.my_hand},m=De(e,t,n,c,a?.tickets[i??-1]??n.my_tickets);return Jn(m).slice(0,Js).map((u,d)=>({...u,number:String(d+1)}))}function _a(e,{name:t,number:n,needed:o,trains:r},{isShown:a,isPressed:i,mark:c},m){let u=o.map(y=>qn(st(e,y),y.length)),p=r===1/0?s("out of reach"):r?null:s("already joined"),f=l`
    <span class="stub">${c??(n||M("flag"))}</span>
    <span class="journey">${t}</span>
    <span class="needs">${p?l`<small>${p}</small>`:u}</span>
  `,$=p?s("{ticket}, {standing}",{ticket:t,standing:p}):k("{name}, {count} train to go","{name}, {count} trains to go",r,{name:t});return x($e(f,$),m,{kind:`ticket ${a?"shown":""}`,pressed:i})}var ns=(e,t,{completed_tickets:n,coast_bonus:o},r,a)=>l`
  <ul class="plain everyones-tickets" aria-label=${s("Everyone's tickets")}>
    ${t.seats.map(({seat:i})=>{let c=[...n[i].map(e.ticketName),...o[i]?[s("Coast to coast")]:[]],m=r(i).map(e.ticketName);return l`<li>
        ${ct(t,i)} ${a?.(i)}
        <span class="stubs">
          ${c.map(u=>ba("done","check",s("completed"),u))}
          ${m.map(u=>ba("","ticket",s("not completed"),u))}
          ${c.length+m.length?h:l`<small>${s("No tickets")}</small>`}
        </span>
      </li>`})}
  </ul>
`,ba=(e,t,n,o)=>l`<span class=${e}
    ><span role="img" aria-label=${n}>${M(t)}</span>${o}</span
  >`;var ss=class{#t=null;#e={};#n="";constructor(t,n){this.shown=t,this.map=n,this.planning=new Be(t,()=>1),this.celebration=new zn(t,n)}scene(t){let{shown:n,planning:o}=this,{game:r}=n,{state:a,layout:i,picks:c,plan:m,drawn:u,suggested:d}=this.#s,p=m.tracks.map(({id:O})=>O),f=c.track&&!o.isOpen?[c.track.id]:[],$={goals:u,chosen:f,planned:p,glow:this.celebration.line()},y=es(this.map,{game:r,state:a,news:t},$);if(r.status!=="running"||c.offered.length)return y;let g=i.tracks.map(O=>({...O,label:`${O.name}, ${Gn[st(r,O)]}. ${Ye(r,a,O)}`,chosen:(o.isOpen?p:f).includes(O.id)}));return{...y,targets:g,choose:O=>{o.isOpen?this.#n=O?m.toggle(i.trackById[O]):"":n.isSending||c.pickRoute(O)},beacon:d&&!c.track?S(d):void 0}}dock(){let{shown:t,planning:n}=this,{game:o}=t,r=this.#s,{state:a,layout:i,picks:c,plan:m}=r;if(o.status!=="running"){let{secrets:f}=t;return ns(i,o,a,$=>f?.title==="first-journey"?f.tickets[$]:[])}let[u,d]=this.#i(r),p=c.ways.length>0&&!n.isOpen;return l`
      ${n.stoppedNote(m.whyStopped)} ${u}
      ${t.mySeat?[p?wa(o,c):this.#a(r),Un(a.my_hand,this.#r)]:h}
      <div class="actions">${d}</div>
    `}overlay=()=>this.celebration.view();get#s(){let{game:t,isMyTurn:n,guidance:o}=this.shown,[r,a]=[t.state,Tt(this.map)],i=new Xn(this.shown,a),c=b=>De(a,t,r,{seat:t.you,hand:r.my_hand},b),m=Jn(c(r.my_tickets)),u=i.offered.length?c(i.offered):m,d=c(pa(a,t,r)&&!i.offered.length?[me]:[]),p=this.#o([...m.map(({id:b})=>b),...i.offered]),f=[...u.map(b=>({...b,number:p[b.id]})),...d.map(b=>({...b,number:""}))],$=f.filter(({id:b})=>b===this.#t),y=i.offered.length?f.filter((b,I)=>i.isKept(I)):f.slice(0,Js),g=t.status!=="running"?[]:$.length&&!i.offered.length?$:y,T=g.flatMap(b=>b.trains<1/0?b.needed:[]),Y=n&&o===null&&!this.planning.isOpen&&!i.staged.remark?T.find(({id:b})=>le(t,[b]).length):void 0;return{state:r,layout:a,picks:i,plan:new ts(this.planning,a),goals:f,drawn:g,suggested:Y}}#o(t){let n=Object.entries(this.#e).filter(([a])=>t.includes(a)),o=this.#e=Object.fromEntries(n),r=1;for(let a of t.filter(i=>!o[i])){for(;Object.values(o).includes(String(r));)r++;o[a]=String(r)}return o}get#r(){let{events:t,game:n}=this.shown,o=t.findLast(({type:r,seat:a,seq:i})=>a===n.you&&i<=n.last_event_seq&&["cards_drawn","route_claimed"].includes(r));return Fn(o?.type==="cards_drawn"?o.data.cards??[]:[])}#i({picks:t,plan:n,suggested:o}){let{shown:r,planning:a}=this;return a.isOpen?n.controls(this.#n):(this.#n="",r.isMyTurn&&t.offered.length?ya(r,t):t.track?ga(r,t,t.track):r.isMyTurn?fa(r,t,o,a.button()):[Ne(r),[a.button(),te(r),tn(r)]])}#a({picks:t,plan:n,goals:o,drawn:r}){let a=t.offered.length>0,i=o.map((c,m)=>{let u=r.includes(c),d=()=>a?t.toggleTicket(m):(this.#t=c.id===this.#t&&!this.planning.isOpen?null:c.id,this.planning.isOpen&&n.add(c.needed),jt(c.ends.map(({at:f})=>f))),p=a?{isShown:u,isPressed:u,mark:[c.number,M(u?"check":"x")]}:{isShown:u,isPressed:c.id===this.#t};return _a(this.shown.game,c,p,d)});return l`<div
      class="tickets"
      role="group"
      aria-label=${a?s("Tickets to keep"):s("Your tickets")}
    >
      ${i}
    </div>`}};var xa=()=>l`
  <p>
    ${s("Two to four players claim railway routes with coloured cards, to join the cities on their secret tickets. You start with 20 trains, four cards and two tickets.")}
  </p>
  <h2>${s("On your turn, do one thing")}</h2>
  <ul>
    ${Rt(s("Draw two cards."),s("You may hold any number."))}
    ${Rt(s("Claim a free route."),s("It can be anywhere on the board. Pay one card of its colour for each of its spaces. A grey route takes any colour, but all of one. Of two routes side by side, you may own only one."))}
    ${Rt(s("Draw two tickets."),s("Keep one or both. A ticket that you never complete costs nothing."))}
  </ul>
  <p>${s("Each colour has a shape too, which is the same on its cards and on its routes.")}</p>
  <h2>${s("Tickets")}</h2>
  <p>
    ${s("A ticket is complete as soon as your own routes join its two cities, by any path. Everyone is shown it, you score a point, and you are dealt another.")}
    ${s("The board shows a shortest way in gold, but you need not follow it.")}
  </p>
  <h2>${s("The end")}</h2>
  <p>
    ${s("The game ends when someone completes a sixth ticket or places their last train, or when nobody claims routes any more. The most points win. Equal scores go to the longer continuous route, and if that is equal too, the place is shared.")}
  </p>
  <h2>${s("The published rules")}</h2>
  <p>${s("A table that plays by them differs like this:")}</p>
  <ul>
    <li>${s("Twelve cards are locomotives, which stand for any colour. No route is grey.")}</li>
    <li>${s("In place of drawing tickets, you may swap all your open ones for two new ones.")}</li>
    <li>${s("Joining a west city (W) to an east city (E) counts as a completed ticket, once.")}</li>
    <li>
      ${s("The first to six tickets takes the Golden Ticket and wins outright. Ties are not broken.")}
    </li>
  </ul>
`;var ol=6,Oa={play:(e,t)=>new ss(e,t),scene:es,rules:xa,lesson:sa,deeds:$a,milestone:ka,turnInWords:Qn,details(e,{game:t,state:n,secrets:o}){let r=o?.title==="first-journey"?o:null,a=i=>r||i===t.you;return ns(Tt(e),t,n,i=>a(i)?r?.tickets[i]??n.my_tickets:[],i=>a(i)?Un(r?.hands[i]??n.my_hand):h)},figures({options:e},{scores:t,completed_tickets:n,trains_left:o,card_counts:r},a){let c=e.title==="first-journey"&&e.coast_to_coast==="first"?n[a].length:t[a],m=t[a]-c,[u,d]=[o[a],r[a]];return[zs("ticket",l`<b>${c}</b>/${ol}${m?`+${m}`:""}`,k("{count} point","{count} points",t[a])),zs("train-front",u,k("{count} train left","{count} trains left",u)),zs("copy",d,k("{count} card","{count} cards",d))]},resultColumns(e,{scores:t,coast_bonus:n,longest_routes:o}){let r=[{heading:s("Points"),cells:t}];return n.includes(!0)&&r.push({heading:s("Coasts"),cells:n.map(a=>a?s("Yes"):s("No"))}),o&&Ta(e)&&r.push({heading:s("Longest route"),cells:o}),r},resultNote(e,{scores:t,golden_ticket:n,longest_routes:o}){return n!==null&&n===e.you?s("You took the Golden Ticket."):n!==null?s("{name} took the Golden Ticket.",{name:N(e,n)}):!Ta(e)||!o?void 0:t.some((a,i)=>t.some((c,m)=>a===c&&o[i]!==o[m]))?s("The longer route broke a tie."):s("The longest route only breaks ties.")}},Ta=({options:e})=>e.title==="first-journey"&&e.tie_break!=="none",zs=(e,t,n)=>l`<span role="img" title=${n} aria-label=${n}>${M(e)}${t}</span>`;var rl={usa:["0,0 1,0 0,1 -1,1 -1,2 -2,2 -2,3 -1,3 -2,4 -3,4 -3,5 -2,5 -1,4 -1,5 -2,6 -3,6 -4,7 -3,7","-4,8 -3,8","-4,9 -3,9","2,0 1,1 2,1 3,1 1,2 2,2 3,2 2,3 3,3","1,4 0,5","0,6 1,5 2,5 1,6 2,6 1,7 0,7","-2,8 -1,8 -2,9 -1,9 -2,10 -1,10","13,3 13,4 12,4 12,5 11,5 11,6 10,6 10,7 9,7 9,8 8,8 8,9 7,9"],europe:["-4,8 -5,9 -4,9 -5,10 -4,10 -3,9","-3,10 -2,10 -2,9 -1,9 -1,8 0,8 0,9 1,8 1,9 2,8","7,6 6,7 7,7 6,8 7,8 6,9 5,9"]};function Sa(e){let t=rl[e.map.key]?.map(m=>m.split(" ")),n=({between:m})=>t?.some(u=>m.every(d=>u.includes(d)))??!0,o=e.edges.filter(({cost:m})=>m>1),[r,a]=[o.filter(n),o.filter(m=>!n(m))],i=al(e,a),c=r.map(m=>`M${B(S(m))}h0`).join("");return{under:A`
      <path class="foothills" d=${c} />
      <path class="river-bank" d=${i} /><path class="river" d=${i} />
    `,over:[a.map(il),r.toSorted((m,u)=>S(m).y-S(u).y).map(cl)]}}function al(e,t){let n=new Map;for(let r of t){let[a,i]=r.between.map(m=>e.edgesAt[m].flatMap(({between:u})=>u)),c=a.filter(m=>i.includes(m)&&!r.between.includes(m));for(let m of c){let u=[...r.between,m].sort().join(),d=S({from:S(r),to:e.spots[m]},1/3);n.set(u,{centre:d,fords:[...n.get(u)?.fords??[],S(r)]})}}return[...n.values()].flatMap(({centre:r,fords:[a,...i]})=>(i.length?i:[r]).map(c=>`M${B(a)}Q${B(r)} ${B(c)}`)).join("")}var il=e=>A`
  <g class="bridge" transform="translate(${B(S(e))}) rotate(${_t(e.from,e.to)})">
    <rect x="-7.5" y="-1.9" width="15" height="3.8" rx="1" />
  </g>
`;function cl(e){let t=S(e),n=.95+.12*Math.sin(R(t,{x:0,y:0}));return A`<g class="peak" transform="translate(${B(t)}) scale(${n.toFixed(2)})">
    <path class="lit" d="M-10.5 6L-5.5-2L-4-.5L0-9L10.5 6Z" />
    <path class="shaded" d="M0-9L10.5 6H3L.6 1L2-2.5Z" />
    <path class="snow" d="M0-9L3.4-4.1L1.6-4.6L.2-2.8L-1.2-4.6L-2.4-3.9Z" />
  </g>`}var Aa=10,Qs=8,Ma={blue:"M0-8.5A8.5 8.5 0 1 0 0 8.5A8.5 8.5 0 1 0 0-8.5Z",green:"M0-10L10 7.5H-10Z",orange:"M-7.5-7.5H7.5V7.5H-7.5Z",red:"M0-10.5L10.5 0L0 10.5L-10.5 0Z",yellow:"M0-10L9.5-3L6 8H-6L-9.5-3Z"},Xs=e=>fe([e],()=>{let{under:t,over:n}=Sa(e);return A`
      ${t} ${Gt("plain-lines",e.edges)}
      <path class="points" d=${mt(Object.values(e.spots).map(ae))} />
      ${n}
    `}),Gt=(e,t)=>A`<path class=${e} d=${mt(t)} />`;function Ia(e){let t=(o,r=.25,a=.75)=>({from:S(o,r),to:S(o,a)}),n=e.flatMap(o=>o.cost>1?[t(o,.12,.24),t(o,.76,.88)]:t(o));return Gt("openings",n)}var sn=(e,t,n="")=>A`
  <g class="rails seat-${e} ${n}">${Gt("sleepers",t)}${Gt("bed",t)}${Gt("shine",t)}</g>
`,Ea=(e,t,n)=>Ae(n,S(t),A`${Gt("fresh-rail",[t])}${sn(e,[t])}`),to=e=>Se(S(e),e.cost,e.cost>1?"price costly":"price"),eo=({at:e,colour:t},{isWanted:n,isDealt:o,seat:r})=>A`
  <g class="city hue-${t} ${o?"":"left-out"} ${n?"wanted":""}" transform="translate(${B(e)})">
    ${n?A`<circle class="ring ${r===void 0?"":`seat-${r}`}" r="15.5" />`:null}
    <path d=${Ma[t]} />
  </g>
`,os=(e,t,n="")=>A`
  <g class="marker seat-${t} ${n}" transform="translate(${B(e)})">
    <circle r="12" /><text>${be(t)}</text>
  </g>
`,no=e=>l`<svg class="sign hue-${e}" viewBox="-12 -12 24 24" aria-hidden="true">
    <path d=${Ma[e]} />
  </svg>`;function so({lattice:e,state:t,stepsAt:n}){return e.citiesOf(t.my_cities).map(o=>({city:o,costTo:da(o.point,n)}))}function Pa(e){let{lattice:t,network:n,start:o}=e,r=so(e),a=[...e.openPoints,...e.isPlan&&e.marker?[e.marker]:[]];function i({between:c,cost:m}){let[u,d]=n.has(c[0])?c:c.toReversed(),p=r.filter(({costTo:g})=>o&&g(d)+m<=g(o)),f=t.edgeName([u,d]),$=m>1?s("Costly rail {where}",{where:f}):s("Rail {where}",{where:f}),y=H(p.map(({city:g})=>g.name));return y?s("{rail}, towards {cities}",{rail:$,cities:y}):$}return[...a.map(c=>({id:c,from:t.spots[c],to:t.spots[c],label:s("Marker at {place}",{place:t.placeName(c)}),chosen:c===e.marker})),...[...e.rails,...e.openEdges].map(c=>({...c,label:i(c),chosen:e.rails.includes(c)}))]}var Ca=({colour:e,name:t},n)=>l`<span class="standing">${no(e)}${n}</span
    ><span class="place">${t}</span>`;function La(e,t){let n=e.isPlan?e.emptied:e,o=so(n).map(({city:r,costTo:a})=>{let i=n.start===null?null:a(n.start),[c,m]=ml(r.name,i,e.isPlan&&e.network.has(r.point));return x($e(Ca(r,c),m),()=>t(r),{kind:`city-card ${i===0?"done":""}`})});return l`<div class="city-cards" role="group" aria-label=${s("Your cities")}>${o}</div>`}function ml(e,t,n){return t===0?[M("check"),s("{city}, joined",{city:e})]:n?[[t,M("route")],s("{city}, in your plan",{city:e})]:t===null?[h,e]:[t,k("{city}, {count} away","{city}, {count} away",t,{city:e})]}var Na=(e,t,n)=>l`
  <div class="city-cards">
    ${e.citiesOf(t).map(o=>{let r=n.has(o.point),a=l`<span
        class=${r?"gained":"lost"}
        role="img"
        aria-label=${r?s("joined"):s("not joined")}
        >${M(r?"check":"x")}</span
      >`;return l`<div class="city-card ${r?"done":""}">${Ca(o,a)}</div>`})}
  </div>
`,rs=(e,t,n)=>l`
  <ul class="plain">
    ${n.map((o,r)=>o.length?l`<li>
            ${ct(t,r)}
            <span class="city-names">
              ${e.citiesOf(o).map(({colour:a,name:i})=>l`<span>${no(a)}${i}</span> `)}
            </span>
          </li>`:h)}
  </ul>
`;var as=40,ul=[s("east"),s("south-east"),s("south"),s("south-west"),s("west"),s("north-west"),s("north"),s("north-east")],Ra=(e,t)=>ul[Math.round(_t(e,t)/45+8)%8],ut=e=>e.toSorted().join("_"),oo=class{constructor(t,n){let o={x:as,y:as*n};this.map=t,this.spots=Object.fromEntries(t.points.map(({id:r,x:a,y:i})=>[r,{x:a*o.x,y:i*o.y}])),this.edges=t.edges.map(({between:r,cost:a})=>{let[i,c]=r.map(m=>this.spots[m]);return{id:ut(r),between:r,cost:a,from:i,to:c}}),this.cities=t.cities.map(r=>({...r,at:this.spots[r.point]})),this.edgeById=Object.fromEntries(this.edges.map(r=>[r.id,r])),this.cityById=new Map(this.cities.map(r=>[r.id,r])),this.edgesAt=Object.fromEntries(t.points.map(({id:r})=>[r,[]]));for(let r of this.edges)for(let a of r.between)this.edgesAt[a].push(r);this.ground={bounds:Jt(Object.values(this.spots),.55*as),reach:14,leastNameSize:10,unit:o,links:this.edges,fingerScale:1.1}}edge=t=>this.edgeById[ut(t)];citiesOf=t=>t.flatMap(n=>this.cityById.get(n)??[]);nearestCity=t=>Yt(this.cities,({at:n})=>R(n,t));placeName(t){let n=this.spots[t],o=this.nearestCity(n);if(o.point===t)return o.name;let[[r,a],[i,c]]=[t,o.point].map(u=>u.split(",").map(Number)),m=Math.max(...[r-i,a-c,r+a-i-c].map(Math.abs));return s("{steps} {way} of {city}",{steps:m,way:Ra(o.at,n),city:o.name})}edgeName([t,n]){let[o,r]=[this.spots[t],this.spots[n]],a=Ra(o,{x:r.x,y:o.y+(r.y-o.y)*(as/this.ground.unit.y)});return s("from {place}, going {way}",{place:this.placeName(t),way:a})}},ot=Kn({upright:1.6,wide:1},e=>e.points,(e,t)=>new oo(e,t));function is({rails:e,completion_rails:t},n){let o=t.filter(r=>r.seat===n);return new Set([...e,...o].map(({edge:r})=>ut(r)))}function ue(e,t,n){let o=new Set(n?[n]:[]);for(let r of o)for(let{id:a,between:i}of e.edgesAt[r])if(t.has(a))for(let c of i)o.add(c);return o}var dl=199,rt=e=>({marker:e.find(t=>t.type==="place_marker")?.point??null,rails:e.flatMap(t=>t.type==="place_rail"?ut(t.edge):[])}),on=class e{rails=[];constructor(t,n,o,{marker:r,rails:a},i){this.lattice=t,this.state=n,this.seat=o,this.isPlan=i;let c=n.markers[o];this.needsMarker=c===null,this.marker=this.needsMarker&&!n.markers.includes(r)?r:null,this.start=c??this.marker,this.track=is(n,o),this.network=ue(t,this.track,this.start);let m=a.map(u=>t.edgeById[u]);for(let u;u=m.find(d=>this.#t(d));)this.rails.push(u),this.track.add(u.id),this.network=ue(t,this.track,this.start)}get isEmpty(){return!this.marker&&!this.rails.length}get spent(){return this.rails.reduce((t,{cost:n})=>t+n,0)}get hasJoinedAll(){return this.lattice.citiesOf(this.state.my_cities).every(({point:n})=>this.network.has(n))}get budget(){return this.rails.length>=dl?0:this.isPlan?1/0:this.state.phase==="completing"?this.hasJoinedAll?0:1/0:this.state.budget-this.spent}get openPoints(){return!this.needsMarker||this.isPlan&&this.marker?[]:Object.keys(this.lattice.spots).filter(t=>!this.state.markers.includes(t))}get openEdges(){let t=[...this.network].flatMap(n=>this.lattice.edgesAt[n]);return[...new Set(t)].filter(n=>this.#t(n))}get steps(){let t=this.rails.map(({between:n})=>({type:"place_rail",edge:n}));return this.marker?[{type:"place_marker",point:this.marker},...t]:t}toggled(t){let n=this.rails.map(r=>r.id);if(t in this.lattice.spots)return{marker:t===this.marker?null:t,rails:n};let o=n.includes(t);return{marker:this.marker,rails:o?n.filter(r=>r!==t):[...n,t]}}towards(t){if(this.start===null||this.openPoints.length)return this.toggled(t);let n=(Zn(this.start,t,this.stepsAt)??[]).filter(({cost:a})=>a),o=this.rails.map(({id:a})=>a),{budget:r}=this;for(let{id:a,cost:i}of n)(r-=i)>=0&&o.push(a);return{marker:this.marker,rails:o}}stepsAt=t=>this.lattice.edgesAt[t].map(({id:n,between:o,cost:r})=>({id:n,between:o,cost:this.track.has(n)?0:r}));get emptied(){return new e(this.lattice,this.state,this.seat,rt([]),this.isPlan)}get undone(){return rt(this.steps.slice(0,-1))}#t({id:t,between:n,cost:o}){return n.some(a=>this.network.has(a))&&!this.track.has(t)&&o<=this.budget}};var cs=s("That is your turn. Press Send turn."),Ba={map:"usa",welcome:s("You have five secret cities, named in gold. Join them all with rails before the bot joins its own five."),steps:[[s("Your railway starts at a marker, which can go anywhere. Tap the blue ring."),s("Good. Now press Place marker.")],[s("Each turn you lay one or two rails. Green lines show where they can go. Tap the ring, and then the next one."),s("You have reached St. Louis, so it has a tick. Press Send turn.")],[s("A river! A bridge is hard work, so it takes your whole turn. Tap the ring."),cs],[s("The number on each city below says how far away it is. Reach Memphis, and start towards Winston."),s("Your two rails can go in different places. Press Send turn.")],[s("A mountain takes a whole turn too, like a river. Cross it to Winston."),cs],[s("Your last two cities are far to the west. But the bot has built that way, which brings them nearer. Head for its rails."),cs],[s("Rails belong to everyone. Join yours to the bot's."),s("Now you can build from the bot's whole railway too. Press Send turn.")],[s("You can build from any rail that you are joined to. Reach San Francisco, and start towards Helena."),cs],[s("Two more rails, and all five of your cities are joined!"),s("That joins them all. Press Send turn.")]],farewell:s("The bot loses a point for each missing rail, and two for a bridge. A real game goes on until someone has no points, and whoever has most wins. Tip: tap one of your gold cities to build towards it."),targetsOf(e){let{marker:t,rails:n}=rt(e);return t?[t]:n}};function Ya(e,t,{remark:n,planButton:o,stage:r}){let a=(d,p)=>{let{marker:f,rails:$}=rt(d),{spots:y,edgeById:g}=t.lattice;r({marker:f,rails:$},`${hl(d,$.length)} ${p}`),jt(f?[y[f]]:$.map(T=>g[T].to))},[i,c]=fl(t),m=Q("undo-2",s("Undo"),()=>r(t.undone),{disabled:e.isSending}),u=t.state.phase==="completing"?h:[nn(e,a),o,te(e)];return[$t(e,i,n||c),[t.isEmpty?u:m,pl(e,t)]]}function Da({openPoints:e,budget:t}){return e.length?s("Tap a point that has no marker."):t===1?s("Tap a green line. Only a plain rail still fits this turn."):t?s("Tap a green line. A rail must touch your network."):s("No more rails fit. Tap one to pick it up again.")}function hl(e,t){return e.some(({type:n})=>n==="end_turn")?t?s("The coach would lay only this rail, and press Continue to end the turn."):s("The coach would lay no more, and press Continue to end the turn."):s("The coach would play this.")}function pl(e,{state:{phase:t},steps:n,budget:o,hasJoinedAll:r}){let a=(i,c,m="primary")=>Xt(e,i,c,`${m} push`);return t==="markers"?a(s("Place marker"),n):t==="building"&&o===1&&!r?a(s("Continue"),[...n,{type:"end_turn"}],""):t==="building"||r?a(s("Send turn"),n):a(s("Finish for me"),[...n,{type:"complete_for_me"}],"")}function fl({state:e,budget:t,spent:n,isEmpty:o,hasJoinedAll:r}){if(e.phase==="markers"){let c=o?s("Tap any point. Your railway starts there."):s("Tap another point to move it.");return[s("Place your marker"),c]}let a=e.phase==="building"?s("Your turn"):n?s("Missing rails: −{spent}",{spent:n}):s("Lay your missing rails");if(r)return[a,s("That joins them all.")];if(e.phase!=="building")return[a,s("The round is over. Join your cities and your marker.")];let i=[s("That is a whole turn."),s("Lay one more rail, or stop here with Continue."),s("Lay two rails, or one over a river or mountain.")];return[a,i[t]]}var de={width:340,margin:14,lane:15};function Wa(e,{scores:t,ending_score:n},o){let r=e.options.title==="transamerica"?e.options.starting_points:0,a=Math.min(0,...t),i=p=>de.margin+(r-p)/(r-a)*(de.width-2*de.margin),c=Math.ceil((r-a)/17),m=Array.from({length:r-a+1},(p,f)=>a+f),u=de.lane*t.length+8,d=t.map((p,f)=>`${N(e,f)} ${p}`).join(", ");return l`
    <svg
      class="score-track"
      viewBox="0 0 ${de.width} ${u+15}"
      role="img"
      aria-label=${s("Scores: {scores}. The game ends at {end}.",{scores:d,end:n})}
    >
      <rect
        class="out"
        x=${i(n)}
        width=${de.width-i(n)}
        height=${u}
      />
      <path class="buffers" d="M${i(n)} 0V${u}" />
      ${m.filter(p=>p%c===0).map(p=>A`
            <path class="mark" d="M${i(p)} 0V${u}" />
            <text class="figure" x=${i(p)} y=${u+8}>${p}</text>
          `)}
      ${t.map((p,f)=>{let $=de.lane*f+11;return A`<g class="token seat-${f}">
          <path class="slide" d="M${i(p+o[f])} ${$}H${i(p)}" />
          <circle cx=${i(p)} cy=${$} r="8" /><text x=${i(p)} y=${$}>${be(f)}</text>
        </g>`})}
    </svg>
  `}function ja(e,t){let n=ot(e),o=c=>t.flatMap(m=>m.type===c?[m.data.edge]:[]),[r,a]=[o("rail_placed"),o("completion_rail_placed")];return[...t.flatMap(c=>c.type==="marker_placed"?c.data.point:[]).map(c=>s("put a marker {where}",{where:ls(n,[c])})),...r.length?[k("laid a rail {where}","laid {count} rails {where}",r.length,{where:ls(n,r.flat())})]:[],...a.length?[k("added a missing rail","added {count} missing rails",a.length)]:[]]}function Ha(e,t,n){switch(t.type){case"round_started":return s("Round {round} began.",{round:t.data.round});case"round_ended":return t.data.finishers.length?s("The round ended: {names} joined all five cities.",{names:_e(n,t.data.finishers)}):s("The round ended: the rails ran out.");case"round_scored":{let{round:o,points_lost:r}=t.data.last_round,a=r.map((i,c)=>ro(n,c,i));return s("Round {round} was scored: {losses}.",{round:o,losses:H(a)})}default:return}}function ro(e,t,n){if(t===e.you)return n?k("You lost {count} point","You lost {count} points",n):s("You lost nothing");let o=N(e,t);return n?k("{name} lost {count} point","{name} lost {count} points",n,{name:o}):s("{name} lost nothing",{name:o})}function Ga(e,t){let n=ot(e),o=t.find(a=>a.type==="place_marker");if(o)return s("a marker {where}",{where:ls(n,[o.point])});let r=t.flatMap(a=>a.type==="place_rail"?[a.edge]:[]);return r.length?k("a rail {where}","{count} rails {where}",r.length,{where:ls(n,r.flat())}):s("no more rails")}function ls({cities:e,spots:t,nearestCity:n},o){let r=e.filter(({point:c})=>o.includes(c)),a=new Set(o).size<o.length||o.length<=2;if(r.length&&(a||r.length>1))return s("at {cities}",{cities:H(r.map(({name:c})=>c))});let i=a?o.slice(-1):o.filter((c,m)=>m%2);return s("near {cities}",{cities:H([...new Set(i.map(c=>n(t[c]).name))])})}function ms(e,t,n,o,r){let a=n.last_round;if(!a)return h;let i=new Set(a.rails.map(({edge:u})=>ut(u))),c=a.points_lost.map((u,d)=>{let p=ro(t,d,u),f=[At(d),l`<b class=${u?"lost":"gained"}>${u?`−${u}`:M("check")}</b>`];return x($e(f,p),()=>r?.(d),{kind:"loss",pressed:d===o,disabled:!r})}),m=a.points_lost[o]?a.markers[o]:e.citiesOf(a.cities[o])[0].point;return l`
    <section class="round-end" aria-label=${s("Round {round}",{round:a.round})}>
      <div class="losses">${c}</div>
      <p class="sum" role="status">
        <b><bdi>${N(t,o)}</bdi></b> ${gl(a.completions[o].map(e.edge))}
      </p>
      ${Na(e,a.cities[o],ue(e,i,m))}
      ${Wa(t,n,a.points_lost)}
    </section>
  `}function gl(e){if(!e.length)return l`<span>${s("No rail is missing.")}</span>`;let t=[1,2].flatMap(o=>{let r=e.filter(a=>a.cost===o).length;return r?l`${r} × <span class="coin ${o>1?"costly":""}">${o}</span>`:[]}),n=e.reduce((o,{cost:r})=>o+r,0);return l`<span>
    ${s("Missing rails:")} ${t[0]} ${t[1]?l`+ ${t[1]}`:h} = <b>${n}</b>
  </span>`}var ee=({last_round:e,round:t})=>e?.round===t,rn=({you:e},{points_lost:t})=>e!==null&&t[e]?e:t.indexOf(Math.max(...t));function an(e,t,{draft:n,isOpen:o}={}){let{game:r,state:a,secrets:i,verdict:c}=t,m=ot(e);if(ee(a)&&a.last_round)return ao(e,r,a.last_round,rn(r,a.last_round));let u=a.cities??(i?.title==="transamerica"?i.cities:null),d=c?.seat??r.you,p=u?.[d??-1]??a.my_cities,f=is(a,d),$=ue(m,f,a.markers[d??-1]??null),y=m.edges.filter(({id:_,between:D})=>f.has(_)&&$.has(D[0])),g=a.completion_rails.filter(({seat:_})=>_===d||d===null),[T,O]=[c?.played,c?.better].map(_=>yl(m,_??[])),Y=n?.rails??[],b=o&&n?n.openEdges:[],I=A`
    ${Xs(m)} ${Gt("network",y)} ${Ia(b)}
    ${$l(m,t)} ${Ua(m,r,g,"missing")}
    ${sn(d??0,Y,n?.isPlan?"planned":"staged")}
    ${qa(m,r,p,c?null:u)} ${kl(m,t)}
    ${Y.map((_,D)=>n?.isPlan?Se(S(_),D+1,"step"):_.cost>1||a.phase==="completing"?to(_):null)}
    ${n?.marker?os(m.spots[n.marker],d??0,"staged"):null}
    ${Dn(T,O)}
  `,j=[...a.rails,...g].map(({edge:_})=>m.edge(_)),v=k("The board in round {round}, with {count} rail.","The board in round {round}, with {count} rails.",a.rails.length,{round:a.round}),L=Fa(m,I,p,[...j,...Y,...T,...O],[...a.markers,n?.marker]);return{...L,names:[...Wn(T,O),...L.names],openings:Wt(b,Qs),description:v,chapter:`building-${a.round}-${c?.version}`,focus:[...T,...O].flatMap(({from:_,to:D})=>[_,D])}}function ao(e,t,n,o){let r=ot(e),a=n.completions[o].map(r.edge),i=n.rails.map(({edge:d})=>r.edge(d)),c=n.cities.map((d,p)=>p===o?d:[]),m=A`
    ${Xs(r)} ${Gt("finished-rails",i)} ${sn(o,a,"missing")}
    ${qa(r,t,[],c)} ${os(r.spots[n.markers[o]],o)}
    ${a.map(to)}
  `,u=Fa(r,m,c[o],[...i,...a],[n.markers[o]]);return{...u,keepClear:[...u.keepClear,...Wt(a.map(d=>ae(S(d))),32)],description:s("The board after round {round}, with missing rails. Player: {name}.",{round:n.round,name:N(t,o)}),names:u.names.filter(({wanted:d})=>d),chapter:`scored-${o}`,focus:a.flatMap(({from:d,to:p})=>[d,p])}}var Fa=({map:e,ground:t,cities:n,spots:o},r,a,i,c)=>({map:e,ground:t,drawing:r,cityRadius:Aa,names:n.map(({id:m,at:u,name:d})=>({at:u,text:d,wanted:a.includes(m)})),keepClear:[...Wt(i,Qs),...Wt(c.flatMap(m=>m?ae(o[m]):[]),18)],betterClear:Wt(t.links.filter(wl).map(m=>ae(S(m))),12),targets:[]}),wl=e=>e.cost>1;function yl({spots:e,edgeById:t},n){let{marker:o,rails:r}=rt(n);return o?[ae(e[o])]:r.map(a=>t[a])}function $l(e,{game:t,state:n,news:o}){let r=o.slice(o.findLastIndex(({event:c})=>c.type==="round_started")+1),a=new Map(r.flatMap(({event:c,delay:m})=>c.type==="rail_placed"?[[ut(c.data.edge),m]]:[])),i=({edge:c})=>a.has(ut(c));return[Ua(e,t,n.rails.filter(c=>!i(c))),Ot(n.rails.filter(i),({edge:c})=>ut(c),({edge:c,seat:m})=>Ea(m,e.edge(c),a.get(ut(c))??0))]}var Ua=(e,t,n,o)=>t.seats.map(({seat:r})=>{let a=n.filter(i=>i.seat===r);return sn(r,a.map(({edge:i})=>e.edge(i)),o)}),qa=(e,t,n,o)=>e.cities.map(r=>{let a=o?.findIndex(c=>c.includes(r.id))??-1,i=r.min_players<=t.seats.length;return a<0?eo(r,{isDealt:i,isWanted:n.includes(r.id)}):eo(r,{isDealt:i,isWanted:!0,seat:a})}),kl=({spots:e},{state:t,news:n})=>t.markers.map((o,r)=>{if(!o)return null;let a=n.findLast(({event:c})=>c.type==="marker_placed"&&c.seat===r),i=os(e[o],r);return a?Ae(a.delay,e[o],i):i});var us=class{#t={version:0,text:""};#e=!1;#n=null;constructor(t,n){this.shown=t,this.map=n;let o=()=>["markers","building"].includes(this.#s?.phase)?this.#s.round:null;this.planning=new Be(t,o)}scene(t){let{shown:n,map:o}=this,r=this.#r;if(r)return ao(o,n.game,r,this.#h(r));let a={game:n.game,state:this.#s,news:t},i=this.#i;return!i||!this.#o?an(o,a,{draft:i}):{...an(o,a,{draft:i,isOpen:!0}),targets:Pa(i),choose:(c,m)=>{let u=i.lattice.cities.find(d=>d.at===m);c?this.#a(i.toggled(c)):u&&!i.network.has(u.point)?this.#d(i,u):this.#l(Da(i))}}}dock(){let{shown:t}=this,n=this.#r;if(n)return this.#f(n);let o=this.#i,{cities:r}=this.#s,a=r?rs(ot(this.map),t.game,r):h;if(!o)return[Ne(t),a,l`<div class="actions">${this.#m()}</div>`];let[i,c]=this.#p(o);return l`
      ${this.planning.stoppedNote(this.#c)} ${i}
      ${La(o,m=>this.#d(o,m))}
      <div class="actions">${c}</div>
    `}get#s(){return this.shown.game.state}get#o(){return!this.shown.isSending&&(this.planning.isOpen||this.shown.isMyTurn)}get#r(){let[t,{game:n,isPlaying:o,drafts:r}]=[this.#s,this.shown],{last_round:a}=t;if((this.shown.isMyTurn||ee(t))&&(this.#e=!1),ee(t)||this.#e)return a;let i=a&&a.round>(r.get("round-seen")??0),c=n.options.title==="transamerica"&&n.options.confirm_rounds,m=o&&t.markers[n.you??0]===null;return i&&m&&!c?a:null}get#i(){let{game:t,isMyTurn:n,isPlaying:o,staged:r}=this.shown;if(t.you===null||!o)return;let a=this.planning.isOpen||!n,i=a?rt(this.planning.steps):r??rt([]);return new on(ot(this.map),this.#s,t.you,i,a)}#a=(t,n="")=>{let{shown:o,planning:r}=this;r.isOpen?r.steps=this.#u(t):o.staged=t,this.#l(n)};#u({marker:t,rails:n}){let[o,{steps:r}]=[ot(this.map),this.planning],a=m=>new on(o,this.#s,this.shown.game.you??0,m,!0),i=a(rt(r)).start===null,c=a({marker:t,rails:i?rt(r).rails:n});return c.start===null?r.filter(({type:m})=>m==="place_rail"):c.steps}#l(t){this.#t={version:this.shown.game.version,text:t}}#d(t,n){if(!this.#o||this.shown.guidance!==null||t.network.has(n.point))return jt([n.at]);let o=t.towards(n.point),r=o.marker===t.marker&&o.rails.length===t.rails.length;this.#a(o,r?s("No more of the way to {city} fits in this turn.",{city:n.name}):"");let a=t.lattice.edgeById[o.rails[o.rails.length-1]];return jt([a?.to??n.at])}#c=t=>{let n=t.type==="place_marker"?this.#s.markers.indexOf(t.point):-1;return n<0?void 0:s("{name} put a marker on your point.",{name:N(this.shown.game,n)})};#p(t){let{shown:n,planning:o}=this,r=this.#t.version===n.game.version?this.#t.text:"";if(o.isOpen){let i=t.start?0:rt(o.steps).rails.length,c=t.start?s("Tap lines or cities in order. They are built on your turns."):i?s("Tap a point for your marker. The rails that it touches are kept."):s("Tap a point for your marker, and then lines in order."),m=k("Your plan: {count} rail","Your plan: {count} rails",t.rails.length+i);return o.controls(m,r||c,t.steps,{isSound:!i,isRemark:r!==""})}let a=o.button();return n.isMyTurn?Ya(n,t,{remark:r,planButton:a,stage:this.#a}):[Ne(n),[a,te(n),this.#m(),tn(n)]]}#m(){return this.#s.last_round&&this.shown.game.status==="running"?Q("history",s("Last round"),()=>this.#e=!0):h}#h(t){return this.#n?.round===t.round?this.#n.seat:rn(this.shown.game,t)}#f(t){let[{shown:n},o,{round:r}]=[this,this.#s,t],a=f=>this.#n={round:r,seat:f},i=ms(ot(this.map),n.game,o,this.#h(t),a);if(n.game.status!=="running")return l`<h3>${s("The last round")}</h3>
        ${i}`;let c=()=>{n.drafts.set("round-seen",r),this.#e=!1,n.settle()},m=n.game.you===null?null:t.points_lost[n.game.you],u=m?k("You lose {count} point for your missing rails.","You lose {count} points for your missing rails.",m):m===0?s("You joined all five cities, and lose nothing!"):"",d=ee(o)&&!n.isMyTurn,p=ee(o)?Xt(n,s("Next round"),[{type:"confirm_round"}],"primary push"):x(s("Continue"),c,{kind:"primary push",disabled:n.isBusy});return l`
      ${d?Ne(n):$t(n,s("Round {round} is over",{round:r}),u)}
      ${i}
      <div class="actions">
        <small>${s("Tap a player to see their rails.")}</small
        >${d?tn(n):p}
      </div>
    `}};var Ka=()=>l`
  <p>
    ${s("Two to six players build one railway. You want it to join your five secret cities, and you may use anyone's rails to do it. Everyone starts with 13 points, and only ever loses them.")}
  </p>
  <h2>${s("A round")}</h2>
  <ol>
    ${Rt(s("Cities."),s("You get five, one of each colour. Nobody else has any of them. Small, faded cities are dealt only with four or more players."))}
    ${Rt(s("Markers."),s("In turn, each player puts a marker on a free point."))}
    ${Rt(s("Rails."),s("On your turn, lay one or two plain rails, or one costly rail. A line is costly if it has a bridge or a mountain on it."))}
    ${Rt(s("The end."),s("The round stops the moment that anyone's five cities are joined."))}
  </ol>
  <h2>${s("Where you can build")}</h2>
  <p>
    ${s("A rail must touch your network: your marker, and all that rails join to it. On the board it is edged in gold. Once it meets a rival's, you both build from the whole of it. So let others lay the rails that you need, and try not to lay theirs.")}
  </p>
  <h2>${s("Scoring")}</h2>
  <p>
    ${s("Whoever is not joined loses a point for each plain rail, and two for each costly one, that they still need to join their cities and their marker. The server finds the cheapest way, unless the table has chosen to lay them by hand.")}
  </p>
  <p>
    ${s("When someone is down to 0, or the table's last round has been played, the most points win. Equal scores share a place.")}
  </p>
  <h2>${s("The published rules")}</h2>
  <p>${s("A table that plays by them has two more:")}</p>
  <ul>
    <li>${s("A round also ends when 84 rails are down.")}</li>
    <li>
      ${s("If the lowest score after round two is 4 or more, a barrier is set 3 below it, and the game ends when anyone falls that far.")}
    </li>
  </ul>
`;var Va={play:(e,t)=>new us(e,t),scene:an,rules:Ka,lesson:Ba,deeds:ja,milestone:Ha,turnInWords:Ga,details(e,{game:t,state:n,secrets:o}){if(ee(n)&&n.last_round)return ms(ot(e),t,n,rn(t,n.last_round));let r=t.seats.map(({seat:i})=>i===t.you?n.my_cities:[]),a=o?.title==="transamerica"?o.cities:n.cities??r;return rs(ot(e),t,a)},figures:(e,{scores:t},n)=>l`<b>${t[n]}</b> <span class="unit">${k("point","points",t[n])}</span>`,resultColumns:(e,{scores:t})=>[{heading:s("Points"),cells:t}]};var ne={transamerica:Va,"first-journey":Oa};var Za=({take_back:e,seats:t})=>JSON.stringify([e,t.map(n=>n.wants_to_cancel)]),We=class{plan={status:"none",steps:[]};isSending=!1;listeners=[];secrets=null;guidance=null;hintAwaitedAt=null;#t=0;constructor(t,n,o,r){this.game=t,this.events=n,this.signal=o,this.drafts=r,this.where={game_id:t.id}}get mySeat(){return this.game.you===null?null:this.game.seats[this.game.you]}get isPlaying(){return this.game.status==="running"&&this.mySeat?.status==="playing"}get hasCompany(){let t=this.game.seats.filter(({seat:n})=>n!==this.game.you);return this.mySeat!==null&&t.some(({username:n,bot_level:o})=>n||!o)}get isMyTurn(){return this.game.legal_actions.length>0}get isBusy(){return this.isSending||this.#t!==0}get plannedSteps(){return this.plan.status==="active"?this.plan.steps:[]}get staged(){let t=this.drafts.get("turn");return t?.version===this.game.version?t.staged:void 0}set staged(t){this.drafts.set("turn",t&&{version:this.game.version,staged:t})}accept(t){if(t.last_event_seq<this.game.last_event_seq)return;let n=t.version!==this.game.version||t.status!==this.game.status,o=Za(t)!==Za(this.game);this.game=t,n&&(this.staged=void 0),(n||o)&&this.settle(),E()}settle(){clearTimeout(this.#t),this.#t=setTimeout(()=>{this.#t=0,E()},450)}async sendTurn(t){}async setPlan(t){}};var bl=1100,ds=class extends We{#t=-1;constructor(t,n,o,r){super(_l(t),[],r,new Map),this.positions=t.positions,this.lesson=n,this.guidance="";do this.#n();while(!this.game.result&&(this.step<o||!this.isMyTurn))}get step(){return this.positions.slice(0,this.#t).filter(({taught:t})=>t.length).length}get taught(){return this.positions[this.#t].taught}async sendTurn(t){let n=o=>JSON.stringify([this.lesson.targetsOf(o),o.map(r=>"tickets"in r?r:r.type)]);if(n(t)!==n(this.taught))return this.staged=void 0,K(s("That is allowed in a real game. For now, do as the guide says."));this.#n(),this.#e()}async#e(){for(;!this.isMyTurn&&!this.game.result;){if(await Pt(bl),this.signal.aborted)return;this.#n()}}#n(){let{taught:t,events:n,secrets:o=null,...r}=this.positions[++this.#t],a=this.#t+1,i=this.positions[this.#t-1]?.taught.length?"player":"bot";for(let c of n)this.events.push({...c,seq:this.events.length+1,version:a,by:i});this.secrets=o,this.accept({...this.game,...r,version:a,last_event_seq:this.events.length,status:r.result?"finished":"running",legal_actions:t})}};function _l({options:e}){let t=[null,"easy"].map((o,r)=>({seat:r,bot_level:o,status:"playing",last_turn_seq:0}));return{title:e.title,options:e,seats:t,you:0,last_event_seq:0,annulled_reason:null}}async function Ja({params:{title:e},query:t,signal:n}){if(!Object.hasOwn(ne,e))return Nt(404);let o=ne[e],{lesson:r}=o,[a,i,c]=await Promise.all([U(),yn(`recordings/${e}.json`),w("GET /v1/titles/{title}/maps/{map}",{title:e,map:r.map}),Rn({title:e,key:r.map})]);if(!i)throw Lo();let m=a.find(b=>b.key===e),u=new ds(i,r,Number(t.get("step")),n),[d,p]=[o.play(u,c),new Ce(u,o,c)],f=t.has("step"),$=!1;function y(b){let v=(f?r.targetsOf(u.taught):[]).flatMap(_=>b.targets.find(D=>D.id===_)??[]).find(({chosen:_})=>!_);return{...b,targets:v?[v]:[],choose:_=>{$=!_&&!!v,_&&b.choose?.(_)},beacon:v&&S(v)}}function g(b,I){if(!u.isMyTurn)return s("Now it is the bot's turn. Watch the board.");if($&&!b)return s("Tap inside the blue ring.");let[j,v]=r.steps[u.step];return b&&I?v??j:j}let T=()=>l`
    <h2>${s("Learn by playing")}</h2>
    <p class="guide">${r.welcome}</p>
    <div class="actions">
      ${x(s("Start"),()=>f=!0,{kind:"primary push"})}
    </div>
  `,O=()=>l`
    <section class="ending won">
      <h2 role="status">${M("trophy")}${s("You won")}</h2>
    </section>
    <p class="guide">${r.farewell}</p>
    ${d.dock()}
    <div class="actions closing">
      <a class="button" href="/rules/${e}">${s("Rules")}</a>
      ${x(s("Play a real game"),()=>Qe(m,"easy"),{kind:"primary push",disabled:u.isBusy})}
    </div>
  `;function Y(){let{game:b,step:I}=u,j=y(d.scene(p.news)),v=!j.beacon;u.guidance=g(v,r.targetsOf(u.taught).length>0),f&&!n.aborted&&location.search!==`?step=${I}`&&history.replaceState(history.state,"",`?step=${I}`);let L=r.steps.length,_=l`<small class="progress"
      >${s("{number} of {total}",{number:Math.min(I+1,L),total:L})}</small
    >`;return l`
      <div class="table lesson ${v?"ready":""} ${b.result?"over":""}">
        ${Ee("/",s("Leave the lesson"),Kt(m),"",_)}
        ${Pe(b,b.state,b.waiting_on,o)} ${p.view()} ${Ie(j)}
        <section class="dock" aria-label=${s("Your move")}>
          ${b.result?O():f?d.dock():T()}
        </section>
        ${d.overlay?.()}
      </div>
    `}return{title:s("Learn {title}",{title:m.name}),fullScreen:!0,view:Y}}async function za({signal:e}){let[t,n]=await Promise.all([U(),P()?xl(e):null]);return n?.current.length||n?.past.items.length||n?.calls.length?{title:s("My games"),view:()=>Ol(t,n)}:{title:s("Play"),view:()=>Tl(t)}}async function xl(e){await G.whenKnown(),G.whenAnyComes(ft,e);let[t,n,o]=await Promise.all([F("GET /v1/games",{stage:"current"}),Ue("GET /v1/games",{stage:"past",limit:5}),vr()]),r=({seats:u,you:d})=>u[d??-1].deadline??"9",a=t.filter(pr);a.sort((u,d)=>r(u).localeCompare(r(d)));let i=t.filter(u=>Mn(u).needsMe),c=t.filter(({status:u})=>u==="running"),m=[...new Set([...a,...i,...c,...t])];return{myTurn:a,current:m,past:n,calls:o}}function Tl(e){let t=tt("You need no account to play. Have one? <link>Sign in</link>.",{link:n=>l`<a href="/sign-in">${n}</a>`});return l`
    <header class="hero">
      <h1>${s("All aboard")}</h1>
      <p>
        ${s("Two railway games, against bots or friends. Play in one sitting, or a turn a day.")}
      </p>
    </header>
    ${js(e,[])} ${P()?h:l`<p class="centred faint">${t}</p>`}
  `}var Ol=(e,{myTurn:t,current:n,past:o,calls:r})=>l`
  <header class="heading">
    <h1>${s("My games")}</h1>
    <a class="button ${t.length?"":"primary"}" href="/new"
      >${M("plus")}${s("New game")}</a
    >
  </header>
  ${t.length?Sl(t):h} ${br(r)}
  ${Oe(n,e,s("You have no game on. Start one below."))}
  ${P()?.guest?l`<p class="note">
          <span>${s("You are a guest, so only this device can reach your games.")}</span>
          <a class="button small" href=${Ut("/sign-up")}>${s("Sign up to play anywhere")}</a>
        </p>`:h}
  ${o.items.length?l`<h2>${s("Past games")}</h2>
          ${Oe(o.items,e,"")}${Ke(o)}`:h}
  <h2>${s("Start a game")}</h2>
  ${js(e,[...n,...o.items])}
`,Sl=e=>l`
  <a class="button primary first-turn" href="/games/${e[0].id}">
    <span class="lines">
      <b>${k("Take your turn","Take your turns",e.length)}</b>
      <span>${k("{count} game waits for you","{count} games wait for you",e.length)}</span>
    </span>
    ${M("chevron-right")}
  </a>
`;var Al=["check_in_opened","pairings_ready","tournament_invited"],Qa={advanced:s("You went through to the next stage"),announced:s("A message from the organiser"),bye_given:s("You were given a round with no opponent"),deadline_changed:s("The round's deadline was moved"),eliminated:s("You were knocked out"),ladder_closed:s("This ladder was closed"),ladder_handed_over:s("This ladder was handed to you"),missed_check_in:s("You did not check in, and lost your place"),named_co_organiser:s("You were named a co-organiser"),place_given:s("You were given a place from the waiting list"),player_substituted:s("A substitute was brought in"),promoted:s("You moved up a division"),relegated:s("You moved down a division"),season_closed:s("A season has closed"),start_time_changed:s("The start was moved"),too_few_to_start:s("There were too few players to start"),tournament_cancelled:s("This tournament was cancelled"),tournament_finished:s("This tournament has finished"),tournament_handed_over:s("This tournament was handed to you"),tournament_won:s("You won"),withdrawn_as_absent:s("You missed your game, and were withdrawn")},io=({type:e})=>Al.includes(e),Xa=e=>[...new Set(e.flatMap(({type:t,text:n})=>n?[]:Qa[t]??[]))];async function ti({type:e},t){if(!t||!As(t))return{competition:t};let n=Ss(t)?e==="pairings_ready"&&!!await gr(t):t.progress?.next_round_paired;return{competition:t,hasPairings:n}}async function ei(e){let{ladder_id:t,tournament_id:n}=e,o=n?await w("GET /v1/tournaments/{tournament_id}",{tournament_id:n}):await w("GET /v1/ladders/{ladder_id}",{ladder_id:t??""});return ti(e,o)}async function ni(e){let t=e.filter(({game_id:a})=>!a),n=await Promise.all([t.some(a=>a.ladder_id)?F("GET /v1/ladders",{mine:!0}):[],t.some(a=>a.tournament_id)?F("GET /v1/tournaments",{mine:!0}):[]]),o=({ladder_id:a,tournament_id:i})=>n.flat().find(({id:c})=>c===(a??i)),r=await Promise.all(t.map(a=>ti(a,o(a))));return a=>r[t.indexOf(a)]??{}}function hs(e,t){let{competition:n}=t,o=Ft(e)??void 0,r=vt(e)===o?Il(t):Ml(t),a=!n&&e.type==="ladder_closed",i=n&&As(n)?vt(e):o;return{heading:r||El(e,n?.you),needsMe:!!r,page:a?void 0:i}}var Ml=({hasPairings:e})=>e&&s("The next pairings are ready");function Il({competition:e}){if(!e?.you)return"";let t=e.you.status==="invited";if(Ss(e))return t&&s("You are invited to this ladder");if(t)return s("You are invited to this tournament");let{check_in_open:n,you:o}=e;return n&&cn(o)&&!o.checked_in&&s("Check in now, or lose your place")}var cn=e=>["active","paused","waiting"].includes(e?.status??"");function El({type:e},t){switch(e){case"ladder_invited":return cn(t)?s("You have joined this ladder"):s("An invitation is closed");case"tournament_invited":return cn(t)?s("You have joined this tournament"):s("An invitation is closed");case"ladder_removed":return cn(t)?s("You are back in this ladder"):s("You were removed from this ladder");case"tournament_removed":return cn(t)?s("You are back in this tournament"):s("You were removed from this tournament");case"membership_paused":return t?.status==="paused"?s("You are paused in this ladder"):s("Your pause has ended");case"check_in_opened":return t&&"checked_in"in t&&t.checked_in?s("You have checked in"):s("There is no need to check in now");case"pairings_ready":return s("No pairings are waiting now");default:return Qa[e]??s("There is news")}}var si=140,ri={cancel_declined:s("An offer to cancel was declined."),challenged:s("You were challenged to this game."),forfeited:s("A player forfeited on time."),message_sent:s("A message was sent in the chat."),paired:s("The ladder started this game."),plan_stopped:s("Your plan was stopped."),resigned:s("A player resigned."),round_scored:s("A round was scored."),take_back_declined:s("A take-back was declined."),timed_out:s("Your time ran out, so a bot took your turn."),rival_timed_out:s("A player's time ran out, so a bot took their turn."),turns_taken_back:s("A turn was taken back."),vacation_spent:s("A day of vacation saved you from a time-out.")},ln={content_removed:s("Something that you wrote has been removed"),muted:s("You have been muted"),reinstated:s("Your account is no longer suspended"),renamed:s("Your username has been changed"),report_dismissed:s("A moderator has read your report, and taken no action"),report_made:s("A report waits for a moderator"),report_upheld:s("A moderator has acted on your report"),suspended:s("Your account was suspended"),unmuted:s("You can write again"),warned:s("You have been warned")};function co({type:e,text:t}){return!t||e in ln?t??"":e==="announced"?s("The organiser writes: {text}",{text:t}):Qt(e,t)}function ai(e,t){let n=new Set(e.map(({type:i})=>i));n.has("player_forfeited")&&n.delete("forfeited");let o=t.seats[t.you??-1],r=t.status==="running"&&o?.status==="playing",a=k("One more time-out will forfeit the game.","{count} more time-outs will forfeit the game.",t.time_outs_to_forfeit-(o?.time_outs??0));return[...n].flatMap(i=>[ri[i],i==="timed_out"&&r&&a]).filter(Boolean).join(" ")}var oi={...ln,challenged:s("You have been challenged."),deadline_near:s("Your time is running out."),invited:s("You are invited to a game."),ladder_invited:s("You are invited to a ladder."),paired:s("A ladder game has started."),take_back_asked:s("A player asks to take back their turn."),timed_out:ri.timed_out,vacation_ended:s("Your vacation has ended, and a game waits for you.")};async function ii(e){let t=e.tournament_name??e.ladder_name;if(oi[e.type]||!t)return oi[e.type];let n=e.text?Cl(co(e)):await Pl(e);return n&&s("{name}: {news}",{name:t,news:n})}async function Pl(e){if(e.type==="round_started")return s("Your next game has started.");if(e.game_id||!(e.tournament_id||io(e)))return"";let{heading:t,needsMe:n}=hs(e,await ei(e));return n||!io(e)?t:""}function Cl(e){let t=[...e];return t.length>si?`${t.slice(0,si).join("")}…`:e}var Ll=40,Nl=5,ci=100,li=0;async function mi({signal:e,isReload:t}){if(!P())return Nt(401);await G.whenKnown(),G.whenAnyComes(ft,e);let[n,o]=await Promise.all([w("GET /v1/me/overview",{}),U()]),r=Number(n.last_notification_id);t||(li=r-n.unread_notifications);let a=String(Math.max(0,r-we)),{items:i}=await w("GET /v1/me/notifications",{after:a,limit:we}),c=Rl(i),[m,u]=await Promise.all([Bl(c),ni(c.map(({latest:p})=>p))]);!e.aborted&&i.some(({read:p})=>!p)&&G.markRead(c[0].latest.id);function d(p){let f=m.get(p.game_id??""),$=p.ladder_name??p.tournament_name;if(f){let{text:y,needsMe:g}=Mn(f);return{heading:y,subject:Yl(f,o,$),page:vt(p),needsMe:g}}if(p.game_id&&$)return{heading:s("You no longer have this seat"),subject:$,page:Ft(p)??void 0};if(p.game_id)return{heading:s("You gave up your seat"),subject:s("A private table")};if(p.type in ln){let y=vt(p)===location.pathname?void 0:vt(p);return{heading:ln[p.type],subject:s("Moderation"),page:y}}return p.type==="server_restored"?{heading:s("The server was restored"),subject:s("Recent turns may be lost")}:{...hs(p,u(p)),subject:$??""}}return{title:s("Inbox"),view:()=>l`
      <header class="heading">
        <h1>${s("Inbox")}</h1>
        <a class="button" href="/settings/notifications">${s("Notifications")}</a>
      </header>
      ${lt(c,p=>Dl(p,d(p.latest),m.get(p.latest.game_id??"")),s("Nothing yet. Turns, invitations and results will show here."))}
    `}}function Rl(e){let t=new Map;for(let n of e.toReversed()){let o=vt(n)==="/inbox"?n.type:vt(n),r=t.get(o)??{id:o,latest:n,fresh:[]};Number(n.id)>li&&r.fresh.unshift(n),t.set(o,r)}return[...t.values()].filter(({fresh:n},o)=>n.length||o<Ll)}async function Bl(e){let t=e.flatMap(({latest:r})=>r.game_id??[]),n=[];for(;t.length;){let r=t.splice(0,ci).join();n.push(w("GET /v1/games",{ids:r,limit:ci}))}let o=(await Promise.all(n)).flatMap(({items:r})=>r);return new Map(o.map(r=>[r.id,r]))}function Yl(e,t,n){let[o,r]=[ke(t,e.title),tr(e)];return n?s("{title} with {names}, in {competition}",{title:o,names:r,competition:n}):r?s("{title} with {names}",{title:o,names:r}):o}function Dl({latest:e,fresh:t},{heading:n,subject:o,page:r,needsMe:a},i){let c=t.length?t:[e],m=[...i?[ai(c,i)]:Xa(c).filter(d=>d!==n),...c.map(co).filter(Boolean).slice(-Nl)],u=l`
    <span class="lines">
      <b class=${a?"call":h}>${n}</b>
      <small>${o}</small>
      ${m.filter(Boolean).map(d=>l`<small class="told said" .textContent=${d}></small>`)}
    </span>
    <span class="lines end">
      ${t.length?l`<span class="pill bright">${s("New")}</span>`:h}
      <small>${gn(e.at)}</small>
    </span>
  `;return r?l`<a class="row" href=${r}>${u}</a>`:l`<div class="row">${u}</div>`}async function ui({query:e}){let t=new cr(await U(),e.get("title")),n=e.get("invite"),o=[{choice:n?"invite":"open"}],r=()=>o.slice(0,t.title.max_players-1);function a(m,u){let d=u+1,p=[yt("open",s("Anyone with the link")),yt("invite",s("A player by name")),...t.title.bot_levels.map(y=>yt(y,Qo(y)))],f=y=>{m.choice=y,E()},$=()=>o=r().filter(y=>y!==m);return l`
      <div class="seat-fields">
        ${At(d)}
        <div class="stack">
          ${Te(s("Player {number}",{number:d+1}),`seats.${d}.kind`,p,{value:m.choice,onChange:f})}
          ${m.choice==="invite"?Bt(s("Their username"),`seats.${d}.username`,{value:u?null:n}):h}
        </div>
        ${r().length>=t.title.min_players?V("x",s("Remove player {number}",{number:d+1}),$):h}
      </div>
    `}async function i(m){let u=r().map(({choice:f},$)=>f==="invite"?{kind:f,username:m.text(`seats.${$+1}.username`)}:f==="open"?{kind:f}:{kind:"bot",level:f}),d={title:t.title.key,seats:[{kind:"me"},...u],options:lr(t.title,m),clock:ur(m),visibility:m.isOn("public")?"public":"private"};await Ct();let p=await w("POST /v1/games",{},d);await J(`/games/${p.id}`)}let c=()=>l`
    ${t.titleField()}
    <fieldset>
      <legend>${s("Your rivals")}</legend>
      ${Ot(r(),m=>m,a)}
      ${r().length<t.title.max_players-1?x(s("Add a player"),()=>o=[...r(),{choice:"normal"}],{kind:"quiet",icon:"plus"}):h}
    </fieldset>
    ${t.optionFields("presets")} ${mr()}
    ${Vt(s("Public"),"public",{on:e.has("public"),hint:s("List it under Tables, where anyone can watch it or take a free seat. Left off, only those you invite or send the link to can join, and nobody can watch.")})}
  `;return{title:s("New game"),view:()=>l`
      <div class="narrow stack">
        <h1>${s("New game")}</h1>
        ${z(c(),s("Create game"),i,{kind:"card long"})}
      </div>
    `}}async function di({params:e}){let[t,n,o]=await Promise.all([w("GET /v1/players/{username}",{username:e.username}),U(),P()?F("GET /v1/me/blocks",{}):[]]),{username:r,account_id:a,away_until:i}=t,c={date:et(t.created_at)},u=o.some(g=>g.account_id===a)?gt(s("Unblock"),()=>w("DELETE /v1/me/blocks/{username}",{username:r})):gt(s("Block"),()=>w("PUT /v1/me/blocks/{username}",{username:r})),d=l`<div class="actions">
    <a class="button primary" href="/new?${new URLSearchParams({invite:r})}"
      >${s("Invite")}</a
    >
    ${P()?u:h} ${_n(t)}
  </div>`,p=({title:g,games:T,wins:O})=>l`
    <div class="row">
      ${ve(g,"thumbnail")}
      ${bt(ke(n,g),k("Won {wins} of {count} game","Won {wins} of {count} games",T,{wins:O}))}
    </div>
  `,f=g=>l`
    <a class="row" href=${Ao(g.ladder_id,r)}>
      ${bt(g.ladder_name,k("{count} game","{count} games",g.games))}<b
        >${fr(g)}</b
      >
    </a>
  `,$=g=>{let T=[g.season&&s("Season {number}",{number:g.season}),ke(n,g.title),k("{count} player","{count} players",g.players),et(g.at)];return l`
      <a
        class="row"
        href="/tournaments/${g.tournament_id}${g.season?`?stage=${g.season}`:""}"
      >
        ${M("trophy")}
        ${bt(l`<bdi>${g.tournament_name}</bdi>`,T.filter(Boolean).join(" · "))}
      </a>
    `},y=g=>l`
    <a class="row" href="/games/${g.game_id}">
      ${bt(ke(n,g.title),et(g.created_at))}
      <span>${s("{place} of {players}",{place:fn(g.rank),players:g.seats})}</span>
    </a>
  `;return{title:r,view:()=>l`
      <header class="heading wrapping">
        <div>
          <h1><bdi>${r}</bdi></h1>
          <p class="faint">
            ${t.bot_account?s("A program, playing since {date}.",c):s("Playing since {date}.",c)}
            ${i?s("On vacation until {date}.",{date:et(i)}):""}
          </p>
        </div>
        ${a===P()?.id?h:d}
      </header>
      ${lt(t.records,p,s("No finished games yet."))}
      ${t.tournament_wins.length?l`<h2>${s("Tournaments won")}</h2>
              ${lt(t.tournament_wins,$,"")}`:h}
      ${t.ratings.length?l`<h2>${s("Ladders")}</h2>
              ${lt(t.ratings,f,"")}`:h}
      ${t.recent_games.length?l`<h2>${s("Recent games")}</h2>
              ${lt(t.recent_games,y,"")}`:h}
    `}}var hi=e=>l`<b>${e}</b>`;async function pi({params:e}){let t=(await U()).find(({key:n})=>n===e.title);return!t||!(t.key in ne)?Nt(404):{title:s("How to play {title}",{title:t.name}),view:()=>l`
      <article class="card prose narrow">
        ${ve(t.key,"banner")}
        <h1>${t.name}</h1>
        <div class="actions">
          <a class="button primary" href="/learn/${t.key}">${s("Learn to play")}</a>
          ${x(s("Play a bot"),()=>Qe(t))}
        </div>
        ${ne[t.key].rules()}
        <h2>${s("Taking a turn")}</h2>
        <p>
          ${s("Drag the board to move it, and pinch or scroll to zoom. With a keyboard, Tab to the board, move with the arrow keys or with N and P, choose with Enter, and zoom with + and −.")}
        </p>
        <p>
          ${tt("<b>Hint</b> shows what the coach would play, outside ladders. <b>Plan</b> lines up your next turns, which are then played for you while you are away.",{b:hi})}
        </p>
        <p>
          ${tt("<b>Take back</b> undoes your last turn, unless it showed something hidden. Bots allow it at once, and people are asked.",{b:hi})}
        </p>
        <p>
          ${s("Your clock runs only on your turn. If it runs out, a bot plays that turn, and the third time you forfeit. In a ladder the first time forfeits. A slow game spends your vacation first.")}
        </p>
      </article>
    `}}var Wl=[yt("auto",s("As the device has it")),yt("light",s("Light")),yt("dark",s("Dark"))];async function fi(){let[e,t,{mail:n},{items:o}]=await Promise.all([ge(),F("GET /v1/me/blocks",{}),Lt(),w("GET /v1/me/revocations",{})]),r=({username:a,created_at:i})=>l`
    <div class="row">
      ${bt(a,s("Since {date}",{date:et(i)}))}
      ${gt(s("Unblock"),()=>w("DELETE /v1/me/blocks/{username}",{username:a}),{kind:"small",label:s("Unblock {name}",{name:a})})}
    </div>
  `;return()=>l`
    <section class="card">
      <h2><bdi>${e.username}</bdi></h2>
      ${e.guest?l`<p>${s("You are a guest. Sign up or sign in, and your games come with you to any device.")}</p>`:h}
      <div class="actions">
        ${e.guest?l`<a class="button primary" href=${Ut("/sign-up")}>${s("Sign up")}</a>
                <a class="button" href="/sign-in">${s("Sign in")}</a>`:x(s("Sign out"),()=>Do().then(()=>J("/")))}
        <a class="button quiet" href=${hn(e.username)}>${s("My profile")}</a>
      </div>
      ${Te(s("Colours"),"theme",Wl,{value:Ls(),onChange:Cr})}
    </section>
    ${e.guest?h:[jl(e,n),Hl(e,o[0])]}
    <section class="card">
      <h2>${s("Blocked players")}</h2>
      ${lt(t,r,s("Nobody. A player's profile has the button, which hides their chat and invitations."))}
    </section>
    ${Fl(e)}
  `}function jl({email:e,email_verified:t,pending_email:n},o){let r=n??(t?null:e)??"",a=St(async d=>{await w("PUT /v1/me/email",{},{email:d.text("email")||null,password:d.exact("password")}),d.clear(),K(s("Saved."))}),i=async()=>{await w("POST /v1/me/email/resend",{}),K(o==="sent"?s("A new link is on its way."):s("The host has a new link for you."))},[c,m]=o==="sent"?[s("Open the link that was sent to {address}.",{address:r}),s("Send it again")]:[s("Ask the host for the link that confirms {address}.",{address:r}),s("Make a new link")],u=[Bt(s("Email address"),"email",{type:"email",value:n??e,optional:!0,autocomplete:"email"}),Zt("current",s("Your password"))];return l`
    <section class="card">
      <h2>${s("Email")}</h2>
      ${o==="sent"?h:l`<p class="faint">${s("This server sends no mail. If you forget your password, ask its host.")}</p>`}
      ${r&&o!=="none"?l`<p class="note">
              <span>${c}</span>
              ${x(m,i,{kind:"small"})}
            </p>`:h}
      ${z(u,s("Save address"),a,{button:""})}
    </section>
  `}function Hl({username:e},t){let n=St(async r=>{await w("PUT /v1/me/password",{},{password:r.exact("password"),new_password:r.exact("new_password")}),r.clear(),K(s("Your password is changed, and your other devices are signed out."))}),o=[l`<input hidden autocomplete="username" value=${e} />`,Zt("current",s("Current password")),Zt("new",s("New password"),"new_password")];return l`<section class="card">
    <h2>${s("Password")}</h2>
    <p class="faint">
      ${s("Changing it signs out your other devices, and removes the tokens and webhooks that they made.")}
    </p>
    ${z(o,s("Change password"),n,{button:""})}
    ${t?Gl(t):h}
  </section>`}function Gl({at:e,devices:t,personal_tokens:n,webhooks:o,email_addresses:r,second_factor:a}){let i={[s("Devices signed out")]:t,[s("Personal tokens revoked")]:n,[s("Webhooks removed")]:o,[s("Email addresses dropped")]:r,[s("Switched off")]:a?[s("Second factor")]:[]},c=Object.entries(i).filter(([,u])=>u.length),m=([u,d])=>l`<div class="row">${bt(u,H(d))}</div>`;return l`<h3>${s("Last changed on {date}",{date:et(e)})}</h3>
    ${lt(c,m,s("There was nothing to revoke."))}`}function Fl({guest:e}){let t={title:s("Delete your account?"),text:s("You resign your running games, and your name and messages go. Hand over any ladder or tournament that you organise first. This cannot be undone."),yes:s("Delete for good"),fields:e?void 0:Zt("current")},n=async o=>{await Wo(o.exact("password")||null),await J("/")};return l`
    <section class="card">
      <h2>${s("Your data")}</h2>
      <div class="actions">
        ${x(s("Download it all"),()=>Zo(wn("GET /v1/me/export",{}),"trunkline.json"),{icon:"download"})}
        ${x(s("Delete account"),()=>wt(t,n))}
      </div>
    </section>
  `}async function wi(e){let[{mail:t,types:n},o,r]=await Promise.all([Lt(),yr(null),ge()]);qt(e);let a=o.find(({id:f})=>f===Cn()),i=o.find(({kind:f})=>f==="email"),c=t!=="sent",m={enable:Ar,on:s("Turn on push"),off:s("Turn off push")},u={enable:()=>i?mo(i,{active:!0}):w("POST /v1/me/channels",{},{kind:"email"}),on:s("Turn on email"),off:s("Turn off email"),isOnlyKept:c},d=f=>l`<a href="/settings/account">${f}</a>`,p=()=>l`
    <section class="card" aria-label=${s("By email")}>
      <h2>${s("By email")}</h2>
      ${c?l`<p class="note">${s("This server sends no mail. It only keeps it for its host, so none will reach your mailbox.")}</p>`:h}
      ${r.email_verified?gi(i,n,u):l`<p class="faint">
              ${tt("First add and confirm an address, under <link>Account</link>.",{link:d})}
            </p>`}
    </section>
  `;return()=>l`
    <section class="card" aria-label=${s("On this device")}>
      <h2>${s("On this device")}</h2>
      ${Sr()?gi(a,n,m):l`<p class="faint">
              ${s("This browser cannot get push messages from this site. They need https, and on an iPhone, Trunkline added to the home screen.")}
            </p>`}
    </section>
    ${t==="none"?h:p()}
    <section class="card" aria-label=${s("To a webhook")}>
      <h2>${s("To a webhook")}</h2>
      <p class="faint">${s("For Discord, Slack or a program of your own.")}</p>
      ${kr(o)}
    </section>
  `}var mo=({id:e},t)=>w("PATCH /v1/me/channels/{channel_id}",{channel_id:e},t),lo=({types:e},t)=>e?.includes(t)??!0;function gi(e,t,{enable:n,on:o,off:r,isOnlyKept:a}){if(!e?.active)return l`
      ${a?h:l`<p class="faint">${s("Hear when it is your turn, even with Trunkline closed.")}</p>`}
      ${e?.last_error?l`<p>${Ms(e)}</p>`:h}
      <div class="actions">${gt(o,n,{kind:"primary"})}</div>
    `;let i=St(async m=>{await Ul(e,t,m.all("types")),K(s("Saved."))}),c=Object.entries(t).map(([m,u])=>Vt(u,"types",{value:m,on:lo(e,m)}));return l`
    <p>${s("It is on.")} ${Ms(e,a)}</p>
    <div class="actions">
      ${gt(r,()=>mo(e,{active:!1}))} ${$r(e)}
    </div>
    <details>
      <summary>${s("Choose what to hear of")}</summary>
      ${z(c,s("Save"),i,{kind:"tight"})}
    </details>
  `}async function Ul(e,t,n){let o=(await F("GET /v1/me/channels",{})).find(({id:i})=>i===e.id)??e,r=Object.keys(t),a=r.filter(i=>n.includes(i)===lo(e,i)?lo(o,i):n.includes(i));await mo(e,{types:a.length<r.length?a:null})}var ql=[yt(30*Et,Fe(30*Et)),yt(365*Et,s("A year")),yt(0,s("Until revoked"))],yi={public:{name:it("scope","Watch"),hint:s("See only what is public, as a scoreboard does.")},read:{name:it("scope","Read"),hint:s("See your games, secret cards too.")},play:{name:it("scope","Play"),hint:s("Read, and take turns as you.")},organise:{name:it("scope","Organise"),hint:s("Create and run your ladders and tournaments.")}};async function $i(){let[e,t]=await Promise.all([F("GET /v1/me/tokens",{}),F("GET /v1/me/devices",{})]),n=St(async i=>{let{token:c}=await w("POST /v1/me/tokens",{},{name:i.text("name"),scopes:i.all("scopes"),expires_in_seconds:i.number("expires_in_seconds")||null});i.clear(),ar(s("Your new token"),c)}),o=Object.entries(yi).map(([i,{name:c,hint:m}])=>Vt(c,"scopes",{value:i,on:i==="public",hint:m})),r=l`
    <div class="pair">
      ${Bt(s("Name"),"name")} ${Te(s("Lasts for"),"expires_in_seconds",ql)}
    </div>
    ${rr(s("It may"),o)}
  `,a=i=>l`<a href="/docs" target="_blank">${i}</a>`;return()=>l`
    <section class="card" aria-label=${s("Personal tokens")}>
      <h2>${s("Personal tokens")}</h2>
      <p class="faint">
        ${tt("Give a program one of these, never your password. It then uses <docs>the API</docs>.",{docs:a})}
      </p>
      ${e.length?lt(e,Kl,""):h}
      ${z(r,s("Create token"),n)}
    </section>
    <section class="card" aria-label=${s("Signed-in devices")}>
      <h2>${s("Signed-in devices")}</h2>
      ${lt(t,Vl,"")}
    </section>
  `}var ki=({last_used_at:e})=>e?s("Used {when}",{when:gn(e)}):s("Never used");function Kl(e){let{id:t,name:n,scopes:o,expires_at:r}=e,a=[H((o??[]).map(m=>yi[m]?.name??m)),ki(e),r&&s("Ends on {date}",{date:et(r)})],i=()=>w("DELETE /v1/me/tokens/{token_id}",{token_id:t}),c={title:s("Revoke {name}?",{name:n}),text:s("A program that uses it stops working, and its webhooks are removed. This cannot be undone."),yes:s("Revoke")};return l`<div class="row">
    ${bt(n,a.filter(Boolean).join(" · "))}
    ${x(s("Revoke"),()=>wt(c,St(i)),{kind:"small",label:s("Revoke {name}",{name:n})})}
  </div>`}function Vl(e){let{id:t,name:n,current:o}=e,r=()=>w("DELETE /v1/me/devices/{device_id}",{device_id:t});return l`<div class="row">
    ${bt(n,o?s("This one"):ki(e))}
    ${o?h:gt(s("Sign out"),r,{kind:"small",label:s("Sign out {name}",{name:n})})}
  </div>`}var vi=_s;async function bi(e){let t=await w("GET /v1/me/vacation",{}),{away_until:n,bank_seconds:o,max_seconds:r,refill_seconds_per_day:a}=t;qt(e);let i={left:Fe(o),most:Fe(r)},c=n?s("Away until {when}",{when:Eo(n)}):s("Going away?");return()=>l`
    <section class="card">
      <h2>${c}</h2>
      <p>
        ${s("A vacation stops your clock in games where it holds a day or more, and rated ladders give you no new games. You can still take turns.")}
      </p>
      <label class="waiting">
        ${n?s("After this one you have {left} left, of at most {most}.",i):s("You have {left} left, of at most {most}.",i)}
        ${k("You earn a day for every day that you are not away.","You earn a day for every {count} that you are not away.",Math.round(Et/a))}
        <progress value=${o/r}></progress>
      </label>
      ${Zl(t)}
    </section>
  `}function Zl({away_until:e,bank_seconds:t}){if(e){let r=()=>w("DELETE /v1/me/vacation",{});return l`<div class="actions">
      ${gt(s("I am back"),r,{kind:"primary"})}
    </div>`}if(t<vi)return l`<p class="note">
      ${s("The shortest vacation is an hour, so you must earn more first.")}
    </p>`;let n=St(r=>w("PUT /v1/me/vacation",{},{seconds:r.seconds("seconds"),only_if_present:!0})),o=or(s("Time away"),"seconds",{units:[Et,_s],min:vi,max:t,optional:!0,hint:s("Leave it empty to use all that you have. Coming back early returns the rest.")});return z(o,s("Start vacation"),n)}var _i=[["account",s("Account"),fi],["notifications",s("Notifications"),wi],["safety",s("Safety"),async()=>(await _r()).safetySection()],["vacation",s("Vacation"),bi],["tokens",s("Tokens"),$i]];async function uo({params:{section:e="account"},signal:t}){let[,n,o]=_i.find(([i])=>i===e)??[];if(!n||!o)return Nt(404);if(!P())return Nt(401);let r=await o(t),a=_i.map(([i,c])=>l`<a href="/settings/${i}" aria-current=${i===e?"page":h}
        >${c}</a
      >`);return{title:n,view:()=>l`
      <div class="narrow stack">
        <h1>${s("Settings")}</h1>
        <nav class="tabs" aria-label=${s("Settings")}>${a}</nav>
        ${r()}
      </div>
    `}}var xi=s("This server sends no mail. If you forget your password, its host can reset it.");async function Ti({query:e}){let t=dr(async(a,i)=>{let c=!a.isOn("leave_games");await Bo(a.text("username"),a.exact("password"),{bringsGames:c,code:i}),Ln().catch(()=>{}),await Ii(e)}),n=l`<a href="/forgot-password">${s("Forgot your password?")}</a>`,o=()=>[Jl(),ho(),Zt("current"),P()?.guest?Vt(s("The guest's games are not mine"),"leave_games",{hint:s("Then the guest resigns them, and is deleted.")}):h],r=tt("New here? <link>Sign up</link>",{link:Ai("/sign-up")});return ps(s("Sign in"),()=>z(o(),s("Sign in"),t,{beside:n}),r)}function Jl(){let e=P();if(!e)return h;let t=e.guest?s("The games that you have played here as a guest come with you."):s("You are signed in as {name}. Signing in again signs that account out here.",{name:e.username});return l`<p class="note">${t}</p>`}async function Oi({query:e}){let{mail:t}=await Lt(),n=async a=>{await Yo({username:a.text("username"),password:a.exact("password"),email:a.text("email")||null}),await Ii(e)},o=()=>{let a=P();if(a&&!a.guest)return l`
        <p>
          ${s("You already have an account, and are signed in as {name}.",{name:a.username})}
        </p>
        <div class="actions">
          <a class="button primary" href=${Mi(e)}>${s("Go on")}</a>
        </div>
      `;let i=l`
      <p class="faint">
        ${s("Play on any device, and join ladders.")} ${a?s("Your games come with you."):""}
      </p>
      ${ho()} ${Zt("new")}
      ${Bt(s("Email (optional)"),"email",{type:"email",autocomplete:"email",optional:!0,hint:t==="sent"?s("The only way to reset a forgotten password."):xi})}
    `;return z(i,s("Sign up"),n,{isCheckedByServer:!0})},r=tt("Have an account? <link>Sign in</link>",{link:Ai("/sign-in")});return ps(s("Sign up"),o,P()?.guest===!1?h:r)}async function Si(){let e=s("Reset your password"),t=l`<a href="/sign-in">${s("Back to signing in")}</a>`;if((await Lt()).mail!=="sent")return ps(e,()=>l`<p>${xi}</p>`,t);let n=!1,o=async i=>{let c=i.text("username");await w("POST /v1/password-resets",{},c.includes("@")?{email:c}:{username:c}),n=!0},r=s("If that account has a confirmed address, a link is on its way. It works for an hour.");return ps(e,()=>n?l`<p role="status">${r}</p>`:z(ho(s("Username or email")),s("Send a link"),o),t)}var ho=(e=s("Username"))=>Bt(e,"username",{autocomplete:"username"}),Ai=e=>t=>l`<a href="${e}${location.search}">${t}</a>`,ps=(e,t,n)=>({title:e,tellsOfSigningOut:!0,view:()=>l`
    <div class="narrow slim stack">
      <h1>${e}</h1>
      <div class="card">${t()}</div>
      <p class="centred">${n}</p>
    </div>
  `});function Mi(e){let t=e.get("next")??"";return/^\/\w[\w%/.'-]*$/.test(t)?t:"/"}var Ii=e=>J(Mi(e),{replace:!0});async function Ei({signal:e}){let[t,n,o]=await Promise.all([U(),Ue("GET /v1/games",{visibility:"public",status:"open",limit:50}),Ue("GET /v1/games",{visibility:"public",status:"running",limit:10})]);qt(e);let r=s("Nobody is waiting. Open a table, and others can join it.");return{title:s("Tables"),view:()=>l`
      <header class="heading">
        <h1>${s("Tables")}</h1>
        <a class="button primary" href="/new?public">${M("plus")}${s("Open a table")}</a>
      </header>
      ${Oe(n.items.filter(Ze),t,r)} ${Ke(n)}
      <h2>${s("Games to watch")}</h2>
      ${Oe(o.items,t,s("No public game is being played now."))}
      ${Ke(o)}
    `}}var po="drafts.",zl=60*Et*1e3,fs=class{#t;#e;constructor(t){this.#t=`${po}${P()?.id}.${t}`;for(let n of un(po).map(o=>po+o))Date.now()-dt(n)?.at>zl&&ht(n,null);this.#e=dt(this.#t)?.values??{}}get(t){return this.#e[t]}set(t,n){this.#e[t]=n;let o={...dt(this.#t)?.values,[t]:n},r=Object.values(o).every(a=>a===void 0);ht(this.#t,r?null:{at:Date.now(),values:o})}};var Pi=300,Ql=["game_unsealed","organiser_ruled","seat_moved"],gs=class e extends We{#t=[];#e=new Set;static async open(t,n){let o=new e(t,[],n,new fs(t.id));return[o.events]=await Promise.all([Ci(t.id,t.last_event_seq),o.isPlaying&&o.#o(),o.hasCompany&&o.fetchMessages(),o.#r()]),o.#i(),G.whenToldOf(t.id,o.#n,n),o.#s(Pn(t.id)).catch(ws),o}get messages(){return this.#t.filter(({id:t})=>!this.#e.has(t))}async sendTurn(t){this.isSending||(En(this.game.id),await this.#s(Tr(this.game.id,{version:this.game.version,actions:t})))}async setPlan(t){this.plan=await w("PUT /v1/games/{game_id}/plan",this.where,{steps:t}),this.refresh()}refresh=this.#a(async()=>{this.accept(await w("GET /v1/games/{game_id}",this.where)),this.plan.status!=="none"&&await this.#n(),await this.#r()});#n=this.#a(async()=>{this.isPlaying&&await this.#o()});fetchMessages=this.#a(async()=>{let t={...this.where,after:this.#t.at(-1)?.id};this.#t.push(...await F("GET /v1/games/{game_id}/messages",t,1e3))});async#s(t){if(t){this.isSending=!0;try{this.accept(await t)}catch(n){throw n instanceof q&&await this.refresh(),n}finally{this.isSending=!1,E()}}}async#o(){this.plan=await w("GET /v1/games/{game_id}/plan",this.where)}async#r(){let{status:t,state:n,version:o,sealed:r}=this.game;if(this.secrets||!n||t==="running"||r)return;let a={...this.where,version:o};this.secrets=(await w("GET /v1/games/{game_id}/versions/{version}",a)).secrets}#i(){Ho({connect:(n,o)=>wn("GET /v1/games/{game_id}/stream",{...this.where,after:n},o),onItem:n=>{if(n.type==="game_restored")return ft();if(n.type==="seat_moved"&&n.seat===this.game.you)return ft();this.events.push(n);for(let r of this.listeners)r(n);n.type==="message_sent"&&this.mySeat&&this.fetchMessages(),n.type==="message_removed"&&this.#e.add(n.data.message_id);let o=n.seq>this.game.last_event_seq||n.afterwards?.status!=="running";(n.afterwards&&o||Ql.includes(n.type))&&this.refresh(),E()},onResume:()=>Promise.all([this.refresh(),this.#n()]),onRefusal:ft},String(this.game.last_event_seq),this.signal)}#a(t){return It(()=>pt(t,this.signal).then(E,ws))}};async function Ci(e,t){let n=String(Math.max(0,t-Pi)),o={game_id:e,after:n,limit:Pi},{items:r}=await w("GET /v1/games/{game_id}/events",o),a=r.filter(({seq:c})=>c<=t),[i]=a;return i?.type!=="game_restored"?a:[...await Ci(e,i.data.last_seq),...a]}function ws(e){if(!(e instanceof q||e instanceof DOMException))throw e}var Xl=100,Li=({story:e,lines:t})=>l`
  <div class="feed" role="group" aria-label=${s("The latest moves")} tabindex="0">
    <ol class="log">
      ${e.slice(-Xl).map(n=>{let{seat:o,text:r,isUndone:a}=n;return l`<li
          class="${o===null?"milestone":""} ${t.includes(n)?"new":""}"
        >
          ${o===null?h:At(o)}
          ${a?l`<s>${r}</s> <small>${s("taken back")}</small>`:l`<span>${r}</span>`}
        </li>`})}
    </ol>
  </div>
`;var mn=(e,t,n)=>l`<a class="button" href=${e}>${M(t)}${n}</a>`;function Ni(e,t,n){let{game:o}=e;return l`
    <div class="menu">
      <div class="actions">
        ${mn(`/rules/${t.key}`,"book-open",s("Rules"))}
        ${mn(`/learn/${t.key}`,"lightbulb",s("Learn to play"))}
        ${mn(`/games/${o.id}/replay`,"history",s("Replay"))}
        ${o.ladder_id?mn(`/ladders/${o.ladder_id}`,"trophy",s("Ladder")):h}
        ${o.tournament_id?mn(`/tournaments/${o.tournament_id}`,"trophy",s("Tournament")):h}
        ${e.isPlaying?[ra(e,n),nm(e,n)]:h}
      </div>
      <ul class="plain">
        ${o.seats.map(r=>{let a=ct(o,r.seat),i=r.time_outs?k("{count} time-out","{count} time-outs",r.time_outs):"";return l`<li>
            ${r.username?l`<a href=${hn(r.username)}>${a}</a>`:a}
            <small>${oe(r)??i}</small>
            ${r.bot_level?h:_n(r,o.id)}
          </li>`})}
      </ul>
      ${fo(o,t)}
    </div>
  `}var fo=(e,t)=>ir([[s("Clock"),Po(e.clock)],[s("If it runs out"),em(e.time_outs_to_forfeit)],[s("Take-backs"),e.allows_take_backs?s("Allowed, unless something hidden has been seen since"):s("Not allowed")],[s("Who can watch"),tm(e)],...zo(t,e.options),...e.seeded?[[s("Deal"),s("May be known: chosen, or restored from a backup")]]:[]]);function tm({sealed:e,visibility:t}){return e?s("Only the players, until the round ends"):t==="public"?s("Anyone"):s("Only the players")}var em=e=>k("You forfeit","A bot plays that turn. After {count} times you forfeit",e);function nm(e,t){let n={title:s("Resign this game?"),text:e.game.seats.length>2?s("You will rank below everyone who stays. If others play on, a bot takes your seat."):s("The game ends, and you lose it."),yes:s("Resign")},o=async()=>{e.accept(await w("POST /v1/games/{game_id}/resign",e.where)),t()};return x(s("Resign"),()=>wt(n,o),{icon:"flag"})}var go=({tournament_id:e,cancel_reason:t})=>!!e||t==="reseated";async function Ri(e){let t={},n=It(async()=>{let{game:r}=e;r.status==="running"||!go(r)||!e.mySeat||(G.whenAnyComes(o,e.signal),t=await(r.tournament_id?sm(r.tournament_id,r):om(r)),E())}),o=()=>{pt(n,e.signal).catch(()=>{})};return e.listeners.push(({type:r})=>{(r==="game_finished"||r==="game_cancelled")&&e.refresh().then(o)}),await n(),{view(){let{game:r}=e,{note:a,gameId:i}=t,c=r.cancel_reason==="reseated",m=l`<a class="button primary" href="/games/${i}"
        >${c?s("The new game"):s("Next game")}</a
      >`,u=l`<a class="button ${i?"":"primary"}" href=${Ft(r)}
        >${r.tournament_id?s("Tournament"):s("Ladder")}</a
      >`;return l`
        ${a?l`<p class="note" role="status">${a}</p>`:h}
        ${X(i,l`<div class="actions">${i?m:h}${u}</div>`)}
      `}}}async function sm(e,t){let{your_game_id:n,you:o,status:r}=await w("GET /v1/tournaments/{tournament_id}",{tournament_id:e});return n&&n!==t.id?{gameId:n}:r==="finished"?{note:s("The tournament has finished.")}:r!=="running"?{}:o?.status==="active"?{note:s("Any next game will show here.")}:{note:s("You are no longer in the tournament.")}}async function om(e){let t={ladder_id:e.ladder_id??"",mine:!0,status:"running"},n=({account_id:a})=>e.seats.some(i=>i.account_id===a),{items:o}=await w("GET /v1/games",t);return{gameId:o.find(a=>a.created_at>e.created_at&&a.seats.every(n))?.id}}var[rm,am]=["(min-width: 900px) and (min-height: 600px)","Escape"],wo=()=>matchMedia(rm).matches,ys=class{#t=null;constructor(t,n){this.usual=t,n.addEventListener("abort",()=>ye(this.close))}open(t){this.#t=t,wo()||qe(this.close),E()}isOpen(t){return this.#t===t}close=()=>{this.#t=null,ye(this.close),E()};tab(t){let n=this.#e===t,o=n?0:t.unread?.()??0,r=o?k("{panel}, {count} unread","{panel}, {count} unread",o,{panel:t.name}):t.name,a=()=>this.isOpen(t)?this.close():this.open(t);return l`<span class="tab">
      ${V(t.icon,r,a,{pressed:n})}
      ${o?l`<span class="count" aria-hidden="true">${o}</span>`:h}
    </span>`}view(){let t=this.#e;if(!t)return h;let n=o=>o.key===am&&this.close();return l`
      <section class="panel" aria-label=${t.name} @keydown=${n}>
        <header>
          <h2>${t.name}</h2>
          ${V("x",s("Close"),this.close)}
        </header>
        ${t.view()}
      </section>
    `}get hidesTheBoard(){return this.#t!==null&&!wo()}get#e(){return this.#t??(wo()?this.usual():null)}};async function Bi(e){let t=null,n=e.game.rematch_id,o=It(async()=>{!n||!e.mySeat||(G.whenAnyComes(r,e.signal),t=await w("GET /v1/games/{game_id}",{game_id:n}),E())}),r=()=>{pt(o,e.signal).catch(()=>{})};e.listeners.push(u=>{u.type==="rematch_offered"&&(n=u.data.game_id,r())}),await o();let a=u=>()=>u().finally(o),i=u=>J(`/games/${u.id}`),c=x(s("Rematch"),a(()=>w("POST /v1/games/{game_id}/rematch",e.where).then(i)),{kind:"primary"});function m(u){let d=l`<a class="button primary" href="/games/${u.id}"
      >${s("Go to the rematch")}</a
    >`,p=a(()=>An(u));if(u.status==="cancelled")return[s("The rematch is off. {reason}.",{reason:xn(u)}),c];if(u.status==="finished")return[s("The rematch has been played."),d];if(u.status==="running")return[s("The rematch has started."),d];if(!xe(u))return[s("The rematch waits for {names}.",{names:H(Tn(u))}),d,x(Ve(u)?s("Call it off"):s("Decline"),p)];let f=u.seats.find(y=>y.account_id===u.creator_id)?.username??"",$=a(()=>Sn(u).then(i));return[`${s("{name} offers a rematch.",{name:f})} ${On(u)}`,x(s("Accept"),$,{kind:"primary"}),x(s("Decline"),p)]}return{view(){if(!e.mySeat||e.game.status==="running"||n&&!t)return h;let[u,...d]=t?m(t):["",c];return l`
        ${u?l`<p class="note" role="status">${u}</p>`:h}
        ${X(u,l`<div class="actions">${d}</div>`)}
      `}}}function Yi(e,t){let n=e.annulled?null:e.result,o=e.you!==null&&n&&Os(e)[e.you]===1,r=e.result?s("The game counts for nothing."):s("The game has no result.");return l`
    <section class="ending ${o?"won":""}" aria-label=${s("Result")}>
      <h2 role="status">${o?M("trophy"):h}${bn(e)}</h2>
      ${e.sealed?l`<p class="faint">${s("Other tables are still playing these deals. The hidden cards and the review open when the round ends.")}</p>`:h}
      ${n?im(e,n,t):l`<p>${r} ${sr(e)}</p>`}
    </section>
  `}function im(e,{reason:t},n){let{correction:o}=e,r=Os(e),a=n.resultColumns(e,e.state),i=e.seats.toSorted((c,m)=>r[c.seat]-r[m.seat]);return l`
    <p class="faint">${nr(e,t)} ${n.resultNote?.(e,e.state)}</p>
    ${o?l`<p>${Qt("result_corrected",o.reason)}</p>`:h}
    <table>
      <thead>
        <tr>
          <th>${s("Place")}</th>
          <th>${s("Player")}</th>
          ${a.map(({heading:c})=>l`<th class="number">${c}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${i.map(c=>l`<tr>
              <td>${fn(r[c.seat])}</td>
              <th scope="row">${ct(e,c.seat)} <small>${oe(c)}</small></th>
              ${a.map(({cells:m})=>l`<td class="number">${m[c.seat]}</td>`)}
            </tr>`)}
      </tbody>
    </table>
  `}async function $s(e){let t={title:e.title,key:e.options.map},[n,o]=await Promise.all([U(),Uo(e),Rn(t)]),[r,a]=[n.find(({key:i})=>i===e.title),ne[e.title]];if(r&&a)return{title:r,client:a,map:o};throw new q({status:400,detail:s("This game has no board here. Try reloading the page.")})}async function yo(e){if(P()?.guest??!0)return;let{last_notification_id:t}=await w("GET /v1/me/overview",{}),n=String(Math.max(0,Number(t)-we)),{items:o}=await w("GET /v1/me/notifications",{after:n,limit:we});return o.findLast(({type:r,game_id:a})=>r==="player_substituted"&&a===e)}var Di=({text:e})=>s("The organiser has given your seat to a substitute. Reason: {reason}",{reason:e??""}),Wi=(e,t="")=>l`<a class="button ${t}" href=${Ft(e)}
    >${e.tournament_id?s("Tournament"):s("Ladder")}</a
  >`,ji=e=>l`
  <div class="note compact">
    <span role="alert">${Di(e)}</span>${Wi(e,"small")}
  </div>
`,Hi=e=>$n(s("You no longer have this seat"),`${s("Only its players can open this game until the round ends.")} ${Di(e)}`,Wi(e,"primary"));async function Gi({params:{code:e},signal:t}){let[n,o]=await Promise.all([w("GET /v1/join/{code}",{code:e}).catch(cm),U()]);if(!n)return $n(s("This link is no longer open"),s("Its game has started, its table has closed, or it was not copied whole. If you took a seat, look among your games."));let r=o.find(({key:c})=>c===n.title),a=()=>J(`/games/${n.id}`,{replace:!0});(n.you!==null||xe(n))&&!t.aborted&&a(),n.status==="open"&&qt(t);let i=async()=>{await Ct(),await w("POST /v1/join/{code}",{code:e}).catch(lm),await a()};return{title:s("An invitation"),view:()=>Ui(n,r,i)}}function cm(e){if(e instanceof q&&e.status===404)return null;throw e}async function lm(e){throw await ft(),e}function Fi({game:e,mySeat:t},n,o){if(e.status!=="open"||!t)return Ui(e,n,async()=>{await Ct(),await Sn(e),await J(location.pathname)});let r={date:et(e.expires_at??""),names:H(Tn(e))},a=Ze(e)||xe(e)?s("The game starts when every seat is taken. The table is open until {date}.",r):s("Waiting for {names} to accept. The table is open until {date}.",r),i=l`<section class="card talk">
    <h2>${s("Chat")}</h2>
    ${o.view()}
  </section>`;return He(e,n,a,mm(e),i)}function Ui(e,t,n){let o=l`<a class="button" href="/new?title=${t.key}">${s("Start another")}</a>`;if(hr(e)){let i=s("This table closed before its game began. {reason}.",{reason:xn(e)});return He(e,t,i,je(o))}if(e.status!=="open"){let i=e.status==="running"?s("Every seat was taken, and the game has started."):s("This table's game is over."),c=l`<a class="button primary" href="/games/${e.id}">${s("See the game")}</a>`;return He(e,t,i,je(c,o))}let r=l`<p class="faint">${On(e)}</p>`;if(xe(e)){let i=x(s("Decline"),()=>qi(e)),c=je(x(s("Accept"),n,{kind:"primary"}),i);return He(e,t,s("A seat is kept for you."),[r,c])}if(!Ze(e))return He(e,t,s("Every seat is taken, or kept for someone."),je(o));let a=tt("You will play as a guest. Or <link>sign in</link> first.",{link:i=>l`<a href=${Ut("/sign-in")}>${i}</a>`});return He(e,t,s("This table has room for you."),[r,je(x(s("Take a seat"),n,{kind:"primary"})),P()?h:l`<p class="faint">${a}</p>`])}var qi=e=>An(e).then(()=>J("/"));function mm(e){let t=e.join_url&&`${location.origin}/join/${e.join_url.split("/").at(-1)}`,n=Ve(e)?{title:s("Call off this table?"),text:s("It closes for everyone, and its link and invitations stop working."),yes:s("Call off")}:{title:s("Leave this table?"),text:t?s("Someone else can then take your seat."):s("If everyone here was invited by name, the table closes for all of them."),yes:s("Leave")},o=()=>navigator.share({url:t??""}).catch(()=>{}),r=Ve(e)?s("Call off the table"):s("Leave");return l`
    ${t?l`<h2>${s("Invite with this link")}</h2>
            ${Vo(s("Invitation link"),t)}`:h}
    ${je(t&&"share"in navigator?x(s("Share"),o,{kind:"primary"}):h,x(r,()=>wt(n,()=>qi(e))))}
  `}var je=(...e)=>l`<div class="actions">${e}</div>`;function um(e,{status:t}){return t==="declined"?s("Declined"):e.status!=="open"||t==="open"?"":t==="invited"?s("Invited"):s("Ready")}var He=(e,t,n,o,r)=>l`
  <div class="narrow stack">
    <header>
      <h1>${t.name}</h1>
      <p class="faint" role="status">${n}</p>
    </header>
    <section class="card">
      <ul class="plain spread" aria-label=${s("Seats")}>
        ${e.seats.map(a=>l`<li>${ct(e,a.seat)}<small>${um(e,a)}</small></li>`)}
      </ul>
      ${o}
    </section>
    ${r}
    <section class="card">
      <h2>${s("At this table")}</h2>
      ${fo(e,t)}
      <a href="/rules/${t.key}">${s("Read the rules")}</a>
      <a href="/learn/${t.key}">${s("New to it? Learn by playing")}</a>
    </section>
  </div>
`;var Ki=(e,t)=>[dm(e),hm(e),pm(e),fm(e,t)],Vi=({events:e})=>e.filter(t=>t.type==="organiser_ruled");function dm(e){if(!e.game.clocks_paused||e.game.status!=="running")return h;let t=Vi(e).findLast(({data:n})=>n.ruling==="clocks_paused")?.data.reason;return l`<div class="note compact">
    <span role="status"
      >${s("The clocks are paused, but you can play on.")}
      ${t?s("Reason: {reason}",{reason:t}):""}</span
    >
  </div>`}function hm(e){let{game:t,mySeat:n,drafts:o}=e,r=Vi(e).at(-1);if(!r||!n)return h;let{ruling:a,reason:i}=r.data,c=a==="clocks_paused"||a==="result_corrected",m=t.status==="running"?n.last_turn_seq:0;return c||r.seq<=Math.max(m,o.get("ruling-seen")??0)?h:$o(Qt(a,i),()=>o.set("ruling-seen",r.seq),"")}var $o=(e,t,n="warning")=>l`
  <div class="note compact ${n}">
    <span role="alert">${e}</span>${V("x",s("Dismiss"),t)}
  </div>
`;function pm({game:e}){let t=Or(e.id);return t?$o(t,()=>En(e.id)):h}function fm({game:e,isPlaying:t,drafts:n},{lines:o}){let r=o.filter(({seq:m,events:u})=>u[0].type==="timed_out"&&m>(n.get("time-out-seen")??0)),a=(r.find(m=>m.seat===e.you)??r.at(-1))?.seat??-1;if(!t||e.seats[a]?.status!=="playing")return h;let i=e.time_outs_to_forfeit-e.seats[a].time_outs,c=a===e.you?k("Your time ran out, so a bot played your turn. If it runs out once more, you forfeit.","Your time ran out, so a bot played your turn. If it runs out {count} more times, you forfeit.",i):k("{name} ran out of time, so a bot played for them. Once more, and they forfeit.","{name} ran out of time, so a bot played for them. {count} more times, and they forfeit.",i,{name:N(e,a)});return $o(c,()=>n.set("time-out-seen",r[r.length-1].seq))}async function Zi(e){try{return await gm(e)}catch(t){let o=t instanceof q&&t.status===404&&await yo(e.params.id);if(!o)throw t;return Hi(o)}}async function gm({params:e,signal:t}){let[n]=await Promise.all([w("GET /v1/games/{game_id}",{game_id:e.id}),U()]),[{title:o,client:r,map:a},i]=await Promise.all([$s(n),gs.open(n,t)]),c=!i.mySeat&&i.events.some(({type:I})=>I==="seat_moved"),[m,u,d]=await Promise.all([Bi(i),Ri(i),c&&yo(n.id)]),p=r.play(i,a),[f,$]=[new wr(i),new Ce(i,r,a)],y={name:s("Chat"),icon:"message-circle",view:()=>f.view(),unread:()=>f.unread},g={name:s("Moves"),icon:"history",view:()=>Li($)},T={name:s("Game menu"),icon:"ellipsis-vertical",view:()=>Ni(i,o,O.close)},O=new ys(()=>i.hasCompany?y:g,t);i.listeners.push(({type:I})=>{["game_finished","game_cancelled"].includes(I)&&(O.isOpen(T)&&O.close(),O.hidesTheBoard&&K(s("The game is over.")))});let Y=()=>l`
    ${Yi(i.game,r)} ${p.dock()}
    <div class="actions closing">
      ${go(i.game)?u.view():m.view()}
      <a class="button" href="/games/${i.game.id}/replay"
        >${i.game.result&&!i.game.sealed?s("Review"):s("Replay")}</a
      >
    </div>
  `;function b(){let{game:I}=i,j=[i.hasCompany?O.tab(y):h,O.tab(g),O.tab(T)];return l`
      <div class="table ${I.status==="running"?"":"over"}">
        ${Ee(...wm(I),Kt(o),kn(o,I),[ym(I),j])}
        <div class="banners">
          ${d?ji(d):h} ${oa(i)}
          ${Ki(i,$)}
        </div>
        ${O.view()} ${Pe(I,I.state,I.waiting_on,r)}
        ${$.view(()=>O.open(g))} ${dn(()=>Ie(p.scene($.news)))}
        <section class="dock" aria-label=${s("Your move")}>
          ${I.status==="running"?p.dock():Y()}
        </section>
        ${p.overlay?.()}
      </div>
    `}return{title:o.name,get fullScreen(){return i.game.state!==null},async tellsOf({type:I,game_id:j,tournament_id:v}){return I==="round_started"?i.game.status!=="running"&&i.mySeat!==null&&v===i.game.tournament_id:I!=="invited"?!1:(await i.refresh(),j===i.game.rematch_id)},view:()=>i.game.state?b():Fi(i,o,f)}}var wm=({tournament_id:e})=>e?[`/tournaments/${e}`,s("Back to the tournament")]:["/",s("My games")];function ym(e){let t=qs(e);if(!t.length)return h;let n=k("{count} other game waits for you","{count} other games wait for you",t.length);return l`<span class="tab">
    <a
      class="button quiet square"
      href="/games/${t[0].id}"
      aria-label=${n}
      title=${n}
    >
      ${M("layers")}
    </a>
    <span class="count" aria-hidden="true">${t.length}</span>
  </span>`}var $m=700,km=(e,t)=>W(Math.round(100*e)-Math.round(100*(e-t)),1,99)/100,ks=class{#t=null;constructor(t,n,o,r){this.game=t,this.signal=n,this.show=o,this.inWords=r}get isAskedFor(){return this.#t!==null}turnAt(t){return this.#e.flatMap(({seat:n,costliest:o})=>o.map(r=>({...r,seat:n}))).find(n=>n.version===t)}verdict(t){let n=this.turnAt(t);if(!n)return h;let{seat:o,played:r,better:a,win_chance:i,cost:c,trust:m}=n,u={high:s("Better"),medium:s("Probably better"),low:s("Perhaps better")}[m],d=(p,f,$,y)=>l`
      <p class=${p}>
        <b>${f}</b> <span>${this.inWords($)}</span>
        <small>${s("{chance} to win",{chance:pn(y)})}</small>
      </p>
    `;return l`<div class="verdict" role="status">
      ${ct(this.game,o)} ${d("played",s("Played"),r,i-c)}
      ${d("better",u??s("Better"),a,i)}
    </div>`}view(t){let n=this.#t;if(this.game.status!=="finished")return h;if(this.game.sealed)return l`<small
        >${s("Other tables are still playing these deals. The hidden cards and the review open when the round ends.")}</small
      >`;if(!n){let o=async()=>{await this.ask();let[r]=this.#e.flatMap(a=>a.costliest);r&&this.show(r.version)};return x(s("Review with the coach"),o,{icon:"lightbulb"})}return n.status!=="ready"?l`<label class="waiting">
        ${s("The coach is going over the game…")} <progress value=${n.progress}></progress>
        <small
          >${s("On a busy server this can take minutes. You can leave, and ask again later.")}</small
        >
      </label>`:l`<section class="review" aria-label=${s("The costliest turns")}>
      <small>${s("The turns that lost most of the chance to win:")}</small>
      ${this.#e.map(o=>this.#n(o,t))}
    </section>`}async ask(){let t={game_id:this.game.id};for(await Ct(),this.#t=await w("POST /v1/games/{game_id}/review",t);this.#t.status==="pending";){E(),await Pt($m),this.signal.throwIfAborted();let n=()=>w("GET /v1/games/{game_id}/review",t);this.#t=await pt(n,this.signal)}if(this.#t.status==="ready")return E();throw this.#t=null,new q({status:500,detail:s("The coach could not finish. Ask again.")})}get#e(){let t=({seat:n})=>+(n===this.game.you);return(this.#t?.status==="ready"?this.#t.players:[]).toSorted((n,o)=>t(o)-t(n))}#n({seat:t,costliest:n},o){let r=n.map(({version:a,cost:i,win_chance:c})=>x(s("Turn {number}: −{loss}",{number:a,loss:Mo(km(c,i))}),()=>this.show(a),{kind:"small",pressed:a===o}));return l`<div class="actions">
      ${ct(this.game,t)}
      ${r.length?r:l`<small>${s("The coach found nothing to improve.")}</small>`}
    </div>`}};var vm=900,bm=400;async function Ji({params:e,query:t,signal:n}){let o={game_id:e.id},r=await w("GET /v1/games/{game_id}",o),a=W(Math.trunc(Number(t.get("turn")))||1,1,r.version),i=C=>w("GET /v1/games/{game_id}/versions/{version}",{...o,version:C}),[{title:c,client:m,map:u},d,p]=await Promise.all([$s(r),F("GET /v1/games/{game_id}/events",o,1e3),i(a)]),f=new Map([[a,p]]),$=jn(r,d,m,u),[y,g]=[a,p],T=null,O=It(async()=>{let C=y;g=f.get(C)??await pt(()=>i(C),n),f.set(C,g),E()}),Y=It(async()=>{let C=`?turn=${y}${v.isAskedFor?"&review":""}`;n.aborted||history.replaceState(history.state,"",C),await Pt(bm)});function b(C){return y=W(C,1,r.version),Y(),E(),O().catch(Mt=>n.aborted||Promise.reject(Mt))}function I(C){T=null,b(C)}async function j(){let C=T={};for(y===r.version&&(y=0);T===C&&y<r.version&&!n.aborted;)await b(y+1),await Pt(vm);T===C&&(T=null),E()}let v=new ks(r,n,I,C=>m.turnInWords(u,C));t.has("review")&&P()&&!r.sealed&&v.ask().catch(ws);let L=()=>l`
    <div class="actions transport">
      ${V("chevron-left",s("Previous turn"),()=>I(y-1),{repeats:!0})}
      ${T?V("pause",it("replay","Pause"),()=>I(y)):V("play",it("replay","Play"),()=>{j()})}
      ${V("chevron-right",s("Next turn"),()=>I(y+1),{repeats:!0})}
      <input
        type="range"
        aria-label=${s("Turn")}
        min="1"
        max=${r.version}
        .value=${To(String(y))}
        @input=${({target:C})=>I(+C.value)}
      />
      <small>${s("{number} of {total}",{number:y,total:r.version})}</small>
    </div>
  `;function _(C){let Mt=d.filter(Z=>["resigned","forfeited"].includes(Z.type)&&Z.version>C),at=r.seats.map(Z=>Mt.some(se=>se.seat===Z.seat)?{...Z,status:"playing"}:Z);return{...r,seats:at}}function D(){let{state:C,secrets:Mt,version:at,waiting_on:Z}=g,se=v.turnAt(at),vo=se?[]:$.filter(he=>he.events[0].version===at),ec=vo.flatMap(he=>he.events.map(bs=>({event:bs,delay:0}))),bo={game:r,state:C,secrets:Mt,news:ec,verdict:se},nc=l`<p class="caption" aria-live=${T?"off":"polite"}>
      ${vo.map(({text:he,isUndone:bs})=>bs?s("{turn} It was taken back later.",{turn:he}):he).join(" ")}
    </p>`;return l`
      <div class="table replay">
        ${Ee(`/games/${r.id}`,s("Back to the game"),Kt(c),kn(c,r),null)}
        ${Pe(_(at),C,Z,m)}
        ${dn(()=>Ie(m.scene(u,bo)))}
        <section class="dock" aria-label=${s("Replay")}>
          ${se?v.verdict(at):nc}
          <div class="more">${v.view(at)} ${m.details(u,bo)}</div>
          ${L()}
        </section>
      </div>
    `}return{title:s("Replay of {title}",{title:c.name}),fullScreen:!0,view:D}}var zi={"/":za,"/new":ui,"/tables":Ei,"/join/:code":Gi,"/games/:id":Zi,"/games/:id/replay":Ji,"/ladders":nt("openLadders"),"/ladders/new":nt("openNewLadder"),"/ladders/:id":nt("openLadder"),"/ladders/:id/organise":nt("openOrganising"),"/ladders/:id/members/:username":nt("openMember"),"/tournaments":nt("openTournaments"),"/tournaments/new":nt("openNewTournament"),"/tournaments/:id":nt("openTournament"),"/tournaments/:id/settings":nt("openTournamentSettings"),"/tournaments/:id/organise":nt("openTournamentOrganising"),"/players/:username":di,"/inbox":mi,"/settings":uo,"/settings/:section":uo,"/admin":nt("openAdmin"),"/admin/:section":nt("openAdmin"),"/admin/:section/:item":nt("openAdmin"),"/rules/:title":pi,"/learn/:title":Ja,"/sign-in":Ti,"/sign-up":Oi,"/forgot-password":Si};var _m=qo("icons/icon.svg"),vs={"/ladders":s("Ladders"),"/tournaments":s("Tournaments")},ko=!1;pe(()=>ko=!1);function Qi(){let{page:e,key:t,isLoading:n}=Ts(),o=G.gamesAwaitingMe().length,r=e?s("{page} · Trunkline",{page:e.title}):s("Trunkline");return document.title=o?`(${o}) ${r}`:r,l`
    ${e&&!e.fullScreen?Tm(o):h}
    <div class="loading" ?hidden=${!n}></div>
    <main class=${e?.fullScreen?"full-screen":"page"} tabindex="-1">
      ${e&&location.pathname in vs?Om():h}
      ${X(t,e?.view())}
    </main>
    <div class="notices" role="status">
      ${jo()?l`<p class="toast">${M("wifi-off")} ${s("Reconnecting…")}</p>`:h}
      ${_o()&&!ko&&!e?.tellsOfSigningOut?xm():h}
      ${Fo()}
    </div>
  `}async function Xi(e){let t=vt(e),n=t!==location.pathname&&await ii(e);n&&(await Ts().page?.tellsOf?.(e)||K(n,t))}function xm(){let e=()=>{ko=!0,E()};return l`<p class="toast">
    <span>${s("You have been signed out.")}</span>
    <a href=${Ut("/sign-in")}>${s("Sign in")}</a>
    <button aria-label=${s("Dismiss the message")} @click=${e}>${M("x")}</button>
  </p>`}function Tm(e){return l`
    <header class="masthead">
      <a class="brand" href="/"
        ><img src=${_m} alt="" width="32" height="32" />${s("Trunkline")}</a
      >
      <nav aria-label=${s("Main")}>
        ${Ge("/","house",s("Play"),e)} ${Ge("/tables","users",s("Tables"))}
        ${Ge("/ladders","trophy",s("Compete"))}
        ${P()?[Ge("/inbox","bell",s("Inbox"),G.unread),Ge("/settings","settings",s("Settings"))]:Ge("/sign-in","user",s("Sign in"))}
      </nav>
    </header>
  `}var Om=()=>l`
  <nav class="tabs" aria-label=${s("Ways to compete")}>
    ${Object.entries(vs).map(([e,t])=>l`<a href=${e} aria-current=${e===location.pathname?"page":h}>${t}</a>`)}
  </nav>
`;function Ge(e,t,n,o=0){let r=`/${location.pathname.split("/")[1]}`,a=r===e||r in vs&&e in vs;return l`
    <a href=${e} aria-current=${a?"page":h}>
      ${M(t)}<span>${n}</span>
      ${o?l`<span class="count">${o>99?"99+":o}</span>`:h}
    </a>
  `}var Sm=1e3;Ns();Ko();Oo(Qi);var tc=Jo(zi);Go(Xi);xr();pe(({here:e})=>e?E():ft());addEventListener("resize",E);setInterval(()=>document.hidden||So(),Sm);tc.then(()=>P()&&ge()).then(E,()=>{});tc.then(Am).then(Ln).catch(()=>{});async function Am(){let e="/service-worker.js",{trustedTypes:t}=window,n=t?.createPolicy("service-worker",{createScriptURL:()=>e});await navigator.serviceWorker.register(n?.createScriptURL("")??e)}
